//! Runs every check on the case that went wrong, and takes the earliest step that any of them finds.

use gridescape::Format;
use gridescape::testing::check::Answer;

use super::finding::{Departure, Finding};
use super::record::LineKind;
use super::search::{Role, Searches};
use crate::judging::{Ending, Trial};

pub fn find(format: Format, searches: &Searches, trial: &Trial, is_cut: bool) -> Finding {
    let (steps, span) = (searches.steps, &searches.layout.steps);
    let role = if searches.board().has_runner() { Role::Runner } else { Role::Fire };
    if trial.outcome.ending == Ending::Unknown {
        return Finding::Cut;
    }
    if searches.falls_with_the_rocks() {
        return Finding::NotUnderstood;
    }
    if let Some(departure) = first_departure(format, searches, trial) {
        return Finding::Departure(searches.wrong_rocks_behind(&departure).unwrap_or(departure));
    }
    if matches!(trial.outcome.ending, Ending::Crashed(_) | Ending::Lacks(_)) && !is_cut {
        return Finding::Crash { step: steps.len() - 1 };
    }
    if trial.outcome.ending == Ending::TimedOut
        && is_cut
        && let Some(step) = searches.endless_loop()
    {
        return Finding::Endless { step };
    }
    if !format.family().takes_one_search() {
        return Finding::SeveralSearches;
    }
    let board = searches.board();
    let needs_search =
        if board.has_runner() { board.size().area() > 1 } else { !board.fire().is_empty() };
    if needs_search && searches.visits_of(role).next().is_none() {
        return Finding::NotUnderstood;
    }
    let is_whole = !is_cut || span.end < steps.len();
    let Some((_, Answer { said, right, .. })) = trial.wrong_answer.clone().filter(|_| is_whole)
    else {
        return Finding::Cut;
    };
    let (step, variable) = searches.spoiling_step(&said, &right).unzip();
    // If nothing was printed, some test must have stood in the way.
    let step = step.or_else(|| {
        if said.is_empty() {
            searches.last(span, LineKind::is_test)
        } else {
            searches.answering_step()
        }
    });
    Finding::Answer { step: step.unwrap_or(span.end - 1), said, right, variable }
}

fn first_departure(format: Format, searches: &Searches, trial: &Trial) -> Option<Departure> {
    let flaw = trial.wrong_answer.as_ref().and_then(|it| it.1.flaw);
    let is_endless = matches!(trial.outcome.ending, Ending::TimedOut | Ending::OutOfMemory);
    let is_runner_judged = format.family().takes_one_search();
    let roles = [Some(Role::Fire), is_runner_judged.then_some(Role::Runner)];
    let of_roles = roles.into_iter().flatten().flat_map(|role| {
        [
            searches.first_wrong_time(role),
            searches.first_forbidden(role),
            searches.first_missed(role, flaw),
            is_endless.then(|| searches.first_repeated(role)).flatten(),
        ]
    });
    let others = [
        searches.first_left_over(),
        searches.missed_source(),
        trial.wrong_answer.as_ref().and_then(|it| searches.counted_late(&it.1.said)),
        searches.stopped_too_deep().filter(|_| is_runner_judged),
        flaw.filter(|_| is_runner_judged).and_then(|flaw| searches.wrong_ending(flaw)),
    ];
    others.into_iter().chain(of_roles).flatten().min_by_key(|it| it.step)
}
