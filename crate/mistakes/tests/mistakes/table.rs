use gridescape::{Cell, Timeline};
use gridescape_mistakes::table::{Difference, Table, compare};

use crate::support::board;

#[test]
fn a_table_is_read_however_it_was_printed() {
    let timeline = Timeline::new(board("####\n*.#.\n#@##"));
    let wrong = |text: &str| compare(&timeline, Table::Ignition, text);
    for right in [
        "fire:\n-1 -1 -1 -1\n0 1 -1 -1\n-1 2 -1 -1\n",
        "[[0, 0, 0, 0], [1, 2, 0, 0], [0, 3, 0, 0]]",
        "INF\tINF\tINF\tINF\n0\t1\tINF\tINF\nINF\t2\tINF\tINF",
        "|9|9|9|9|\n|0|1|9|9|\n|9|2|9|9|",
        "####\n01#.\n#2##",
        "0 0 0 0 0 0\n0 0 0 0 0 0\n0 1 2 0 2147483647 0\n0 0 3 0 0 0\n0 0 0 0 0 0",
    ] {
        assert_eq!(wrong(right), Some(vec![]), "{right}");
    }
    let difference = |row, col, found, expected| Difference {
        cell: Cell::new(row, col),
        found: Some(found),
        expected,
    };
    assert_eq!(
        wrong("# # # #\n0 1 # 3\n# 1 # #").unwrap(),
        [difference(2, 1, 1, Some(2)), difference(1, 3, 3, None)]
    );
    assert_eq!(wrong("1 2\n3 4"), None);
}
