//! Blizzards: their rules by example, the valley's format, and arrows that are only labels.

use gridescape::{
    AskedRoute, Board, Cell, Format, Game, Move, NoteKind, Size, Status, Thing, Timeline, solve,
};
use proptest::prelude::*;

use crate::formats::board_in;
use crate::oracle::Oracle;
use crate::plain::{check_route, is_in_ring};
use crate::support::{board, read, read_as, seeded};

const VALLEY: &str = "#.#####\n#<.>v.#\n#>^<.<#\n#.v.^>#\n#####.#\n";

fn route(rows: &str) -> Option<String> {
    solve(&board(rows)).map(|route| route.to_string())
}

fn error(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn the_runner_may_swap_with_a_blizzard() {
    assert_eq!(route("######\n#@<..E\n######").unwrap(), "6666");
}

#[test]
fn a_blizzard_catches_a_runner_on_an_exit_too() {
    let mut game = Game::new(board("#####\n#@E<#\n#####"));
    assert_eq!(game.step(Move::Right).unwrap().status, Status::Caught);
}

#[test]
fn a_blizzard_circles_inside_the_ring_and_over_walls() {
    let timeline = Timeline::new(board("@....\n.>#..\n....."));
    let col = |second| {
        timeline.world(second).cells(Thing::BlizzardRight).unwrap().cells().next().unwrap().col
    };
    assert_eq!([0, 1, 2, 3, 4, u32::MAX].map(col), [1, 2, 3, 1, 2, 1]);
}

#[test]
fn a_blizzard_is_never_put_in_the_ring_or_on_a_large_map() {
    let mut small = board("@..\n...\n...");
    small.paint(small.size().cells(), Thing::BlizzardUp);
    assert_eq!(small, board("@..\n.^.\n..."));
    assert_eq!(small.resized(Size::new(2, 3).unwrap(), 0, 0), board("@.\n..\n.."));
    assert!(!Board::new(Size::new(257, 3).unwrap()).set(Cell::new(1, 1), Thing::BlizzardUp));
    assert!(error("@>..\n....\n....").starts_with("1:2: found a blizzard in the outermost ring"));
    let wide = format!("@{0}\n.>{1}\n.{0}", ".".repeat(256), ".".repeat(255));
    assert!(error(&wide).starts_with("2:2: found a blizzard on a map with a side of 257"));
}

/// The only way down is a gap in a column of snow. It must cross a row of snow just as its gap passes.
fn locks(width: usize, height: usize) -> Board {
    let size = Size::new(width, height).unwrap();
    let mut board = Board::new(size);
    board.set(Cell::new(0, 1), Thing::Runner);
    board.paint(size.cells().filter(|&cell| is_in_ring(size, cell)), Thing::Wall);
    board.paint((1..width - 1).map(|col| Cell::new(2, col)), Thing::BlizzardRight);
    board.paint((1..height - 1).map(|row| Cell::new(row, 1)), Thing::BlizzardDown);
    board.paint((2..width - 1).flat_map(|col| [1, 3].map(|row| Cell::new(row, col))), Thing::Wall);
    board.set(Cell::new(height - 3, 1), Thing::Floor);
    board.set(Cell::new(height - 1, 1), Thing::Exit);
    board
}

#[test]
fn a_way_that_opens_once_in_a_long_period_is_found_and_retraced() {
    let mut longest = 0;
    for (width, height) in [(40, 33), (67, 20), (23, 66), (130, 13)] {
        let board = locks(width, height);
        let seconds = gridescape::fewest_seconds(&board);
        assert_eq!(seconds, Oracle::new(&board).seconds(), "{board:?}");
        check_route(&board);
        let timeline = Timeline::new(board);
        assert!(timeline.path().iter().all(|&cell| timeline.best_cells().contains(cell)));
        longest = longest.max(seconds.unwrap());
    }
    assert!(longest > 600, "{longest}");
}

#[test]
fn the_reach_of_a_very_late_second_comes_at_once() {
    let timeline = Timeline::new(read(VALLEY).unwrap().remove(0).map.board);
    assert_eq!(timeline.reach(u32::MAX - 1), timeline.reach(600 + (u32::MAX - 1) % 15));
    assert_ne!(timeline.reach(600), timeline.reach(601));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_trip_agrees_with_the_oracle(width in 2..9_usize, height in 3..8_usize, seed: u64) {
        let board = board_in(Format::Blizzards, width, height, seed);
        let oracle = Oracle::new(&board);
        let (start, exit) = (board.runner(), board.exits().cells().next().unwrap());
        let there = oracle.leg(start, 0, exit);
        let trip = [(exit, start), (start, exit)].into_iter().fold(there, |now, (from, to)| Some(now? + oracle.leg(from, now?, to)?));
        let word = |seconds: Option<u32>| seconds.map_or("IMPOSSIBLE".into(), |seconds| seconds.to_string());
        prop_assert_eq!(Format::Blizzards.answer(&board), (there, format!("{}\n{}", word(there), word(trip))));

        let route = Format::Blizzards.family().asked_route(&board).map(|(AskedRoute::RoundTrip(it) | AskedRoute::AfterWaiting(it))| it);
        prop_assert_eq!(route.as_ref().map(gridescape::Route::seconds), trip);
        let timeline = Timeline::new(board.clone());
        let mut stops = vec![start];
        let mut cell = start;
        for (second, &step) in (1..).zip(route.iter().flat_map(gridescape::Route::moves)) {
            cell = board.size().neighbour(cell, step).unwrap();
            prop_assert!(!board.walls().contains(cell) && !timeline.hazards(cell, second).blizzard);
            stops.extend([start, exit].contains(&cell).then_some(cell));
        }
        stops.dedup();
        prop_assert!(trip.is_none() || stops == [start, exit, start, exit]);
    }
}

#[test]
fn a_valley_needs_one_gap_on_top_and_one_below() {
    assert!(
        error(&VALLEY.replacen("#.##", "#..#", 1)).starts_with("1:3: found 2 gaps in this row")
    );
    assert!(error(&VALLEY.replace("#####.#", "#######")).starts_with("5:1: found 0 gaps"));
    assert!(error(&VALLEY.replace("#>^<.<#", "#>^<<#")).starts_with("3:7: found 6 cells"));
    assert!(error(&VALLEY.replace("#<.>v.#", "#<.>v#")).starts_with("2:7: found 6 cells"));
}

#[test]
fn a_blank_line_parts_two_valleys() {
    let cases = read(format!("{VALLEY}\n{VALLEY}")).unwrap();
    assert_eq!((cases.len(), &cases[0].map), (2, &cases[1].map));
    assert_eq!(read(VALLEY.replace('\n', "\n\n")).unwrap()[0].map, cases[0].map);
}

#[test]
fn a_valley_is_read_from_a_web_page() {
    let page =
        format!("<pre><code>{}</code></pre>", VALLEY.replace('<', "&lt;").replace('>', "&gt;"));
    assert_eq!(read(page).unwrap()[0].map, read(VALLEY).unwrap()[0].map);
}

#[test]
fn arrows_in_a_label_do_not_make_it_a_row() {
    let labels = [
        "->", ">>>", "v", "vvv", "^", "^^^^", "<<<", "<>", "^.^", ">.<", "v.v", "*^^*", "# v",
        "<o>", "=>", "// >>>", "Vv",
    ];
    for (format, rows) in [
        (Format::Native, "@.E\n..#\n"),
        (Format::Native, "@..E\n"),
        (Format::Falling, "..#\n...\n"),
    ] {
        let plain = read_as(rows, Some(format)).unwrap().remove(0).map;
        for label in labels {
            for text in [format!("{label}\n{rows}"), format!("{rows}{label}\n")] {
                let [case] = &read(&text).unwrap()[..] else { panic!("{text}") };
                assert_eq!((&case.map, case.format), (&plain, format), "{text}");
                assert!(
                    case.notes.iter().any(|note| matches!(note.kind, NoteKind::Skipped { .. }))
                );
            }
        }
        assert_eq!(read(format!("{rows}>>>\n{rows}vvv\n{rows}")).unwrap().len(), 3);
    }
    assert_eq!(read("J..F\n#<>#\nJ...").unwrap().len(), 2);
}

const WALK_THROUGH: &str = "#.#####\n#>.<.^#\n#.v.<<#\n#####.#\n";

#[test]
fn a_valley_reads_alike_with_its_start_marked_or_its_lines_quoted() {
    let clean = gridescape::read_one(WALK_THROUGH).unwrap();
    let quoted =
        |mark: &str| WALK_THROUGH.lines().map(|line| [mark, line, "\n"].concat()).collect();
    let marked = format!("Initial state:\n{}", WALK_THROUGH.replacen('.', "E", 1));
    for text in [marked, quoted("> "), quoted("> > "), quoted(">")] {
        for format in [None, Some(clean.format)] {
            let case = gridescape::Reader::new(text.as_bytes())
                .with_format(format)
                .next()
                .unwrap()
                .unwrap();
            assert_eq!((case.map, case.format), (clean.map.clone(), clean.format), "{text}");
            assert!(!case.notes.is_empty());
        }
    }
}

#[test]
fn a_valley_that_cannot_be_read_names_its_real_cause() {
    for (text, start) in [
        (
            WALK_THROUGH.replace("v.", "v2"),
            "3:4: found a digit, where blizzards overlap; their directions are unknown",
        ),
        ("#.###\n#.2.#\n###.#".to_owned(), "2:3: found a digit"),
        (WALK_THROUGH.replace("#.v", "#Ev"), "3:2: found E away from the start"),
        ("#>>.<^<#\n#.<..<<#\n#>v.><>#\n######.#".to_owned(), "2:1: this valley has no top wall"),
        (WALK_THROUGH.replace("#####.#\n", ""), "3:1: this valley has no bottom wall"),
    ] {
        let error = gridescape::read_one(&text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}\n{error}");
    }
}

#[test]
fn a_walled_map_keeps_the_blizzards_that_its_new_size_has_room_for() {
    let board = |text| gridescape::read_one(text).unwrap().map.board;
    let size = gridescape::Size::new(5, 4).unwrap();
    let resized = board("######\n#@.>>#\n#v..E#\n######").resized(size, 0, 0);
    assert_eq!(resized, board("#####\n#@.>.\n#v..E\n#####"));
}
