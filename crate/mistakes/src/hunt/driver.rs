//! The three kinds of driver, and how long the hunt may take with each.

use std::rc::Rc;
use std::time::Duration;

use super::Record;

/// Who runs the program.
#[derive(Clone, Debug)]
pub enum Driver {
    /// Real processes, about as fast as a judge's.
    Command,
    /// Someone is watching, and the program may run several times slower than at a judge.
    Page,
    /// The runs were made elsewhere, and any other ends as [`Unknown`](super::Ending::Unknown).
    Record(Rc<Record>),
}

/// The time for each stage.
pub struct Budget {
    pub search: Duration,
    pub after_a_failure: Duration,
    pub worst_cases: Duration,
    pub shrinking: Duration,
    pub shrinking_a_stall: Duration,
    pub naming: Duration,
    /// No stage goes on past this.
    pub whole: Duration,
}

impl Driver {
    pub(super) const fn budget(&self) -> Budget {
        const fn seconds(count: u64) -> Duration {
            Duration::from_secs(count)
        }
        match self {
            Self::Command => Budget {
                search: seconds(40),
                after_a_failure: seconds(5),
                worst_cases: seconds(40),
                shrinking: seconds(30),
                shrinking_a_stall: seconds(12),
                naming: seconds(10),
                whole: seconds(110),
            },
            Self::Page => Budget {
                search: seconds(20),
                after_a_failure: seconds(2),
                worst_cases: seconds(20),
                shrinking: seconds(6),
                shrinking_a_stall: seconds(3),
                naming: seconds(2),
                whole: seconds(60),
            },
            // A record's clock stands still, and it has no answer to a new input.
            Self::Record(_) => Budget {
                search: Duration::MAX,
                after_a_failure: Duration::MAX,
                worst_cases: Duration::MAX,
                shrinking: Duration::ZERO,
                shrinking_a_stall: Duration::ZERO,
                naming: Duration::ZERO,
                whole: Duration::MAX,
            },
        }
    }

    /// Whether its seconds are unlike a judge's, so that only their growth counts.
    pub(super) const fn goes_by_growth(&self) -> bool {
        !matches!(self, Self::Command)
    }

    pub(super) const fn is_record(&self) -> bool {
        matches!(self, Self::Record(_))
    }
}
