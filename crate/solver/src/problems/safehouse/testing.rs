use super::{FOREVER, SafehouseFamily, maps};
use crate::problems::fire::mistakes::in_the_race;
use crate::testing::bfs::{Run, Simulator, Start};
use crate::testing::maps::{MapMaker, Recipe, Test, drawn, tight};
use crate::testing::mistakes::{Fault, Mistake};
use crate::testing::{Function, SourceClues, Testing, templates};
use crate::{Board, Cell, Format, Second, Thing};

const EXIT_TIE_REFUSED: Mistake = Mistake {
    id: "exitTieRefused",
    name: "Your code refuses a tie at the exit",
    explanation: "Reaching the exit in the very second in which it ignites is a win, though in any other cell it is a loss. Let equal times pass at the exit, and only there.",
};
const EXIT_NEVER_BURNS: Mistake = Mistake {
    id: "exitNeverBurns",
    name: "Your fire never enters the exit",
    explanation: "In this problem fire enters the exit, and spreads on from it. Treat it as any other free cell when you spread the fire.",
};

impl Testing for SafehouseFamily {
    fn samples(&self, format: Format) -> Vec<Board> {
        drawn(format, "@..../.###./.#*#./.#.#./....E  @.#../..#*./....E  @../##./*#E")
    }

    fn random_map(&self, maker: &mut MapMaker, area: usize) -> Option<Board> {
        maps::random(maker, area)
    }

    fn random_hazard(&self, _: &mut MapMaker, _: &Board, _: Cell) -> Thing {
        Thing::Fire
    }

    fn recipes(&self) -> &'static [Recipe] {
        use tight::{EMPTIEST, FULLEST, LONGEST_FILLED, NARROW_WIN, RANDOM};
        &[RANDOM, maps::LONG_WAIT, FULLEST, NARROW_WIN, maps::LONG_WAIT, EMPTIEST, LONGEST_FILLED]
    }

    fn speed_tests(&self, _: Format) -> Vec<Test> {
        maps::speed_tests()
    }

    fn large_tests(&self, format: Format) -> Vec<Test> {
        maps::large_tests(format)
    }

    fn faults(&self, _: Format) -> Vec<Fault> {
        let has_burning_exit = |_, board: &Board| {
            board.exits_burn() && !board.fire().is_empty() && !board.exits().is_empty()
        };
        let mut faults = in_the_race();
        faults.extend([
            Fault::new("ExitTieRefused", &EXIT_TIE_REFUSED, |program| {
                program.misperceive = |sight| sight.before.fire = sight.after.fire;
            })
            .shown_if(has_burning_exit),
            Fault::new("ExitNeverBurns", &EXIT_NEVER_BURNS, |program| {
                program.fire_enters_exits = Some(false);
            })
            .shown_if(has_burning_exit),
        ]);
        faults
    }

    fn takes_one_search(&self) -> bool {
        false
    }

    /// A binary search on the wait. The run is that of the longest wait that it believes in.
    fn simulate(&self, format: Format, simulator: &mut Simulator, board: &Board) -> Run {
        let mut after = |wait| simulator.search(board, Start { wait, ..Start::new(board) });
        let answering = |run, wait| Run { answer: format.verdict(wait), ..run };
        let mut best = after(0);
        if best.seconds.is_none() {
            return answering(best, None);
        }
        // By then the fire has reached every cell that it ever will.
        let mut too_long = Second::try_from(board.size().area()).unwrap_or(FOREVER);
        if after(too_long).seconds.is_some() {
            return answering(best, Some(FOREVER));
        }
        let mut enough = 0;
        while too_long - enough > 1 {
            let middle = enough.midpoint(too_long);
            match after(middle) {
                run if run.seconds.is_some() => (enough, best) = (middle, run),
                _ => too_long = middle,
            }
        }
        answering(best, Some(enough))
    }

    fn source_clues(&self, _: Format) -> SourceClues {
        SourceClues::Pattern(r"(?i)maximum_?minutes|safe.?house")
    }

    fn templates(&self) -> &'static [(&'static str, &'static str)] {
        templates!()
    }

    fn function(&self, _: Format) -> Option<Function> {
        Some(Function::with_implicit_imports("maximumMinutes"))
    }
}
