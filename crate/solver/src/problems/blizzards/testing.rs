use super::{BlizzardsFamily, check, maps, mistakes};
use crate::testing::bfs::{Run, Simulator, Start};
use crate::testing::check::Checked;
use crate::testing::maps::{MapMaker, Recipe, Test, drawn, tight};
use crate::testing::mistakes::Fault;
use crate::testing::{FaultyEdit, SourceClues, Testing, templates};
use crate::{Board, Cell, Format, Thing, World};

impl Testing for BlizzardsFamily {
    fn allows(&self, _: Format, board: &Board) -> bool {
        maps::is_valley(board)
    }

    fn samples(&self, format: Format) -> Vec<Board> {
        drawn(format, "#@###/#..<#/###E# #@####/#>.v.#/#.^.<#/####E#")
    }

    fn random_map(&self, maker: &mut MapMaker, area: usize) -> Option<Board> {
        Some(maps::random(maker, area))
    }

    fn random_hazard(&self, maker: &mut MapMaker, board: &Board, cell: Cell) -> Thing {
        maps::blizzard(maker, board.size(), cell)
    }

    fn recipes(&self) -> &'static [Recipe] {
        &[tight::RANDOM, maps::FULLEST]
    }

    fn speed_tests(&self, _: Format) -> Vec<Test> {
        maps::speed_tests()
    }

    fn large_tests(&self, format: Format) -> Vec<Test> {
        maps::large_tests(format)
    }

    fn faults(&self, _: Format) -> Vec<Fault> {
        mistakes::all()
    }

    fn takes_one_search(&self) -> bool {
        false
    }

    /// A search for each leg, which starts where and when the last one ended.
    fn simulate(&self, format: Format, simulator: &mut Simulator, board: &Board) -> Run {
        let mut back = board.clone();
        back.paint(board.exits().cells(), Thing::Runner);
        back.set(board.runner(), Thing::Exit);
        let mut run = simulator.search(board, Start::new(board));
        let there = run.seconds;
        for leg in [&back, board] {
            let Some(second) = run.seconds else { break };
            let Some(last) = run.frames.pop() else { break };
            let restarts = simulator.fault == mistakes::RESTARTS_CLOCK;
            let world = if restarts { World::new(board) } else { last.world };
            let next = simulator.search(leg, Start { world, second, wait: 0 });
            run.frames.extend(next.frames);
            run.seconds = next.seconds;
            run.route = run.route.zip(next.route).map(|(first, rest)| [first, rest].concat());
        }
        Run { answer: format!("{}\n{}", format.verdict(there), format.verdict(run.seconds)), ..run }
    }

    fn check(&self, format: Format, cases: &[Board], output: &str) -> Checked {
        check::check(format, cases, output)
    }

    /// Every valley has a way, so each program has a word of its own for finding none, and what
    /// it adds up after that means nothing.
    fn normalized(&self, format: Format, answer: &str) -> String {
        let mut has_way = true;
        let legs = answer.split('\n').map(|leg| {
            has_way &= leg.parse::<u16>().is_ok_and(|seconds| seconds > 0);
            if has_way { leg } else { format.problem().wording.no_way }
        });
        legs.collect::<Vec<_>>().join("\n")
    }

    fn source_clues(&self, _: Format) -> SourceClues {
        SourceClues::Pattern(
            r#"(?i)blizz|day.?24|["'`][<>^v]{4}["'`]|["'`]\^["'`][^\x00]*["'`]v["'`]|["'`]v["'`][^\x00]*["'`]\^["'`]"#,
        )
    }

    fn templates(&self) -> &'static [(&'static str, &'static str)] {
        templates!()
    }

    fn faulty_edits(&self) -> &'static [FaultyEdit] {
        &[
            FaultyEdit {
                name: "one_crossing_tripled",
                right: "cross(top, bottom, cross(bottom, top, there))",
                wrong: "3 * there",
            },
            FaultyEdit {
                name: "blizzards_a_second_late",
                right: "to % width, second)",
                wrong: "to % width, second - 1)",
            },
        ]
    }

    fn instructions(&self) -> Option<&'static str> {
        Some(
            "The program must read the valley from standard input, and print both parts, a line each.",
        )
    }
}
