use std::fs;
use std::path::Path;

use crate::support::{Ran, file, gridescape};

fn pack(folder: &Path, flags: &[&str]) -> Ran {
    Ran::of(gridescape().args(["pack", "--format", "3055", "--out"]).arg(folder).args(flags))
}

#[test]
fn a_pack_has_its_answers_and_replaces_an_earlier_one() {
    let (parent, notes) = file("notes.txt", "mine");
    let folder = parent.path();
    assert_eq!(pack(folder, &[]).status, 0);
    assert_eq!(folder.read_dir().unwrap().count(), 82);
    for number in ["01", "40"] {
        let solved = Ran::of(gridescape().arg("solve").arg(folder.join(format!("{number}.in"))));
        assert_eq!(
            solved.stdout,
            fs::read_to_string(folder.join(format!("{number}.ans"))).unwrap()
        );
    }
    assert_eq!(pack(folder, &["--count", "3", "--seed", "9"]).status, 0);
    assert!(folder.read_dir().unwrap().count() == 8 && notes.exists());
}

#[test]
fn a_pack_writes_over_nothing_else() {
    let (folder, own_test) = file("07.in", "mine");
    let ran = pack(folder.path(), &[]);
    assert!(ran.status == 2 && ran.stderr.contains("07.in is in the way"));
    assert_eq!(fs::read_to_string(own_test).unwrap(), "mine");
    assert_eq!(pack(folder.path(), &["--count", "0"]).status, 2);
}
