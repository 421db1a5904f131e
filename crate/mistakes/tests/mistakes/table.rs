use gridescape::{Cell, Format, Second, Timeline};
use gridescape_mistakes::maps::{RandomMaps, Recipe};
use gridescape_mistakes::table::{Difference, Table, TableCheck, compare};

use crate::support::board;

fn check(map: &str, table: Table, text: &str) -> TableCheck {
    compare(&Timeline::new(board(map)), table, text).unwrap_or_else(|| panic!("no table in {text}"))
}

fn difference(
    row: usize,
    col: usize,
    found: Option<Second>,
    expected: Option<Second>,
) -> Difference {
    Difference { cell: Cell::new(row, col), found, expected }
}

#[test]
fn a_table_is_read_however_it_was_printed() {
    let map = "####\n*.#.\n#@##";
    for right in [
        "fire:\n-1 -1 -1 -1\n0 1 -1 -1\n-1 2 -1 -1\n",
        "[[0, 0, 0, 0], [1, 2, 0, 0], [0, 3, 0, 0]]",
        "INF\tINF\tINF\tINF\n0\t1\tINF\tINF\nINF\t2\tINF\tINF",
        "|9|9|9|9|\n|0|1|9|9|\n|9|2|9|9|",
        "####\n01#.\n#2##",
        "0 0 0 0 0 0\n0 0 0 0 0 0\n0 1 2 0 2147483647 0\n0 0 3 0 0 0\n0 0 0 0 0 0",
        "    0  1  2  3\n0  -1 -1 -1 -1\n1   0  1 -1 -1\n2  -1  2 -1 -1",
        "r\\c | 1 2 3 4\n----+--------\n  1 | # # # #\n  2 | 0 1 # .\n  3 | # 2 # #",
        "row 0: # # # #\nrow 1: 0 1 # 999\nrow 2: # 2 # #",
        "t[0] = [inf, inf, inf, inf]\nt[1] = [0.0, 1.0, inf, inf]\nt[2] = [inf, 2.0, inf, inf]",
        "0 1 2 3\n-1 -1 -1 -1\r\n0 1 -1 -1\r\n-1 2 -1 -1\r\n",
    ] {
        let found = check(map, Table::Ignition, right);
        assert_eq!((found.differences, found.agreed, found.walls), (vec![], 4, 8), "{right}");
    }
    assert_eq!(
        check(map, Table::Ignition, "# # # #\n0 1 # 3\n# 1 # #").differences,
        [difference(2, 1, Some(1), Some(2)), difference(1, 3, Some(3), None)]
    );
    assert_eq!(compare(&Timeline::new(board(map)), Table::Ignition, "1 2\n3 4"), None);
}

#[test]
fn a_lone_large_number_is_a_wrong_time() {
    for wrong in [8, 50, 1000] {
        let found =
            check("*.....\n#####@", Table::Ignition, &format!("0 1 2 3 4 {wrong}\n# # # # # 6"));
        assert_eq!(found.differences, [difference(0, 5, Some(wrong), Some(5))]);
    }
}

#[test]
fn only_what_a_search_may_not_have_reached_is_left_out_and_that_is_counted() {
    let map = "#######\n.@....#\n#######";
    let arrivals =
        |row| check(map, Table::Arrival, &format!("# # # # # # #\n{row}\n# # # # # # #"));
    let stopped = arrivals("1 0 1 -1 -1 -1 #");
    assert_eq!((stopped.differences.len(), stopped.agreed, stopped.unvisited), (0, 3, 3));
    assert_eq!(arrivals("1 0 1 -1 3 4 #").differences, [difference(1, 3, None, Some(2))]);
}

#[test]
fn any_one_wrong_time_is_marked() {
    let mut maps = RandomMaps::new(Format::Joe, 5);
    for _ in 0..60 {
        let timeline = Timeline::new(maps.make(Recipe::Race, 36));
        let board = timeline.board();
        let size = board.size();
        for wrong in size.cells().filter(|&cell| !board.walls().contains(cell)) {
            let right = timeline.ignition(wrong);
            for (never, error) in [("-1", 1), ("INF", 3), ("2147483647", 20), ("-1", 60)] {
                let time = |cell| {
                    if cell == wrong {
                        Some(right.unwrap_or(0) + error)
                    } else {
                        timeline.ignition(cell)
                    }
                };
                let entry = |cell: Cell| {
                    let end = if cell.col + 1 == size.width() { "\n" } else { " " };
                    time(cell).map_or(never.to_owned(), |second| second.to_string()) + end
                };
                let text: String = size.cells().map(entry).collect();
                let found = compare(&timeline, Table::Ignition, &text).unwrap();
                let cells: Vec<_> =
                    found.differences.iter().map(|difference| difference.cell).collect();
                // With no fire, or one cell of it, counting from 1 may explain the table as well.
                assert!(
                    cells == [wrong]
                        || found.base == 1
                            && found.agreed
                                <= 2 + size.cells().filter(|&cell| time(cell).is_none()).count(),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_table_that_counts_from_one_may_mark_the_fire_apart_from_the_unvisited() {
    let found = check("***#.\n###@.\n.#.#.", Table::Arrival, "-1 -1 -1 0 0\n0 0 0 1 2\n0 0 0 0 0");
    assert_eq!((found.differences, found.base, found.never), (vec![], 1, Some(0)));
}
