//! The page's ladder. Each level needs the ideas that its note names.

mod ideas;

use gridescape::{Case, Reader};
use ideas::Idea::{self, *};
use ideas::Level;

const IDEAS: [(&str, &[Idea]); 32] = [
    ("First steps", &[]),
    ("Hurry", &[Edge, Hurry]),
    ("Count first", &[Tie]),
    ("Short cut", &[Window]),
    ("Squeeze through", &[Diagonal]),
    ("Photo finish", &[ExitTie]),
    ("Twice around", &[Fire, Retreat]),
    ("Pincer", &[EveryFire, Tie, Hard]),
    ("Patience", &[LateRock]),
    ("Shelter", &[Roof, Wait]),
    ("Under the eaves", &[Roof, WaitOnTheWay]),
    ("Give way", &[Retreat]),
    ("Downpour", &[Diagonal, Retreat]),
    ("The anvil", &[Roof, Retreat, Hard]),
    ("Landslide", &[Retreat, WaitOnTheWay, Hard]),
    ("Staircase", &[Retreat, Hard]),
    ("Face the wind", &[Swap]),
    ("Crosswind", &[WaitOnTheWay]),
    ("Round and round", &[Wrap]),
    ("No cover", &[OverWalls]),
    ("One step back", &[Retreat]),
    ("Rush hour", &[Wrap, Swap, Hard]),
    ("Whiteout", &[Swap, Retreat, Hard]),
    ("The mountain pass", &[OverWalls, WaitOnTheWay, Hard]),
    ("Between two dangers", &[Rocks, Hurry]),
    ("Fire and ice", &[Fire, Blizzards]),
    ("One of each", &[Fire, Rocks, Blizzards]),
    ("Cave-in", &[Wait, Rocks, Fire]),
    ("Back stairs", &[Fire, Rocks, Wait, Hard]),
    ("Avalanche", &[Rocks, Wrap, Diagonal, Hard]),
    ("Cold feet", &[Wait, Blizzards, Hurry, Edge, Hard]),
    ("The last building", &[Fire, Rocks, Blizzards, Hurry, Hard]),
];

fn levels() -> Vec<Case> {
    let read = |chapter| {
        let path = format!("{}/../../www/library/ladder/{chapter}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    let text = ["fire", "rocks", "blizzards", "together"].map(read).join("\n");
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn each_level_needs_what_its_note_names() {
    let levels = levels();
    let titles: Vec<_> = levels.iter().map(|case| case.map.title.as_str()).collect();
    assert_eq!(titles, IDEAS.map(|pair| pair.0));
    for (case, (title, ideas)) in levels.iter().zip(IDEAS) {
        let level = Level::new(&case.map.board).expect(title);
        let idle: Vec<_> = ideas.iter().filter(|&&idea| !level.needs(idea)).collect();
        assert!(idle.is_empty(), "{title} does not need {idle:?}");
        assert!(!case.map.note.is_empty() && case.notes.is_empty(), "{title}");
    }
}

#[test]
fn a_plain_walk_needs_no_idea_at_all() {
    let walk = Level::new(&levels()[0].map.board).unwrap();
    let all = IDEAS.iter().flat_map(|pair| pair.1);
    assert_eq!(all.filter(|&&idea| walk.needs(idea)).collect::<Vec<_>>(), [&Hard; 0]);
}

#[test]
fn a_third_of_the_levels_are_hard() {
    let is_hard = |case: &&Case| Level::new(&case.map.board).unwrap().needs(Hard);
    assert!(levels().iter().filter(is_hard).count() * 3 >= IDEAS.len());
}
