//! Seeded maps, and checks of every fast path against the plain rules. The wasm tests run these too.

use std::collections::HashSet;

use gridescape::{
    Board, Cell, CellSet, Game, Moves, Outcome, Rules, Size, Status, Thing, Timeline, World,
};
use rand_pcg::{Pcg32, rand_core::Rng};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 7))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

pub const BLIZZARDS: [Thing; 4] =
    [Thing::BlizzardUp, Thing::BlizzardDown, Thing::BlizzardLeft, Thing::BlizzardRight];

pub fn is_in_ring(size: Size, cell: Cell) -> bool {
    Moves::Four.steps().any(|step| size.neighbour(cell, step).is_none())
}

/// A map that may mix everything. Half have a wall all round, which makes routes long.
pub fn random_board(width: usize, height: usize, seed: u64) -> Board {
    let mut dice = Dice::new(seed);
    let size = Size::new(width, height).unwrap();
    let mut board = Board::new(size);
    let anywhere = |dice: &mut Dice| Cell::new(dice.below(height), dice.below(width));
    board.set_moves(dice.pick(&[Moves::Four, Moves::Eight]));
    board.set(anywhere(&mut dice), Thing::Runner);
    let (walls, rocks) = (dice.pick(&[0, 10, 25, 35]), dice.pick(&[0, 0, 3, 10, 25]));
    let fenced = dice.below(2) == 0;
    for cell in size.cells() {
        if dice.below(100) < walls
            || fenced && is_in_ring(size, cell) && dice.below(width + height) > 0
        {
            board.set(cell, Thing::Wall);
        } else if dice.below(100) < rocks {
            board.set(cell, Thing::Rock);
        }
    }
    for (thing, most) in [(Thing::Fire, 3), (Thing::Exit, 2), (Thing::RockOnExit, 2)] {
        for _ in 0..dice.below(most) {
            board.set(anywhere(&mut dice), thing);
        }
    }
    board.set_exits_burn(dice.below(3) == 0);
    let snow = dice.pick(&[0, 0, 0, 5, 20, 50]);
    for cell in size.cells() {
        if dice.below(100) < snow && board.get(cell) == Thing::Floor {
            board.set(cell, dice.pick(&BLIZZARDS));
        }
    }
    board
}

/// Open halls joined by long, winding corridors with loops, so that a flood turns from wide to thin
/// and back, and frontiers meet inside corridors.
pub fn halls_and_corridors(length: usize, seed: u64) -> Board {
    let (mut dice, size) = (Dice::new(seed), Size::new(length + 2, length).unwrap());
    let mut board = Board::new(size);
    board.set(Cell::new(1, 1), Thing::Runner);
    board.paint(size.cells(), Thing::Wall);
    let mut trail = vec![Cell::new(1, 1)];
    while let Some(&cell) = trail.last() {
        let digs = Moves::Four.steps().filter_map(|step| {
            let door = size.neighbour(cell, step)?;
            let room =
                size.neighbour(door, step).filter(|&room| size.neighbour(room, step).is_some())?;
            (board.get(room) == Thing::Wall).then_some([door, room])
        });
        match &digs.collect::<Vec<_>>()[..] {
            [] => _ = trail.pop(),
            digs => {
                let dig = dice.pick(digs);
                board.paint(dig, Thing::Floor);
                trail.push(dig[1]);
            }
        }
    }
    // Straight corridors that are longer than a tile, in both directions.
    for line in (0..seed % 3).map(|_| 3 + 2 * dice.below(length / 2 - 3)) {
        let across = |at: usize, along: usize| {
            if line % 4 == 1 { Cell::new(at, along) } else { Cell::new(along, at) }
        };
        board.paint(
            (3..length - 3).flat_map(|along| [across(line - 1, along), across(line + 1, along)]),
            Thing::Wall,
        );
        board.paint((1..length - 1).map(|along| across(line, along)), Thing::Floor);
    }
    let mut inside = |margin: usize| {
        Cell::new(1 + dice.below(length - 2 - margin), 1 + dice.below(length - margin))
    };
    for hall in [length / 3, length / 4] {
        let corner = inside(hall);
        let cells = Size::new(hall, hall).unwrap().cells();
        board.paint(
            cells.map(|cell| Cell::new(corner.row + cell.row, corner.col + cell.col)),
            Thing::Floor,
        );
    }
    let extras = [
        (Thing::Floor, seed % 5 * 6),
        (Thing::Fire, seed % 3),
        (Thing::Rock, seed % 7 / 6),
        (Thing::Runner, seed % 2),
    ];
    for (thing, count) in extras {
        board.paint((0..count).map(|_| inside(0)), thing);
    }
    match seed % 4 {
        0 => board.paint([inside(0)], Thing::Exit),
        _ => board.paint((1..4).map(|n| Cell::new(length - n, length - 2)), Thing::Floor),
    };
    board.set_exits_burn(seed.is_multiple_of(8));
    board.set_moves(if seed.is_multiple_of(11) { Moves::Eight } else { Moves::Four });
    board
}

/// One second of the plain rules for every runner at once, and whether any got out.
pub fn next_reach(board: &Board, reach: &CellSet, now: &World, next: &World) -> (CellSet, bool) {
    let (rules, mut moved, mut escaped) = (Rules::new(board), CellSet::new(board.size()), false);
    for from in reach.cells().filter(|&cell| !board.exits().contains(cell)) {
        for step in board.moves().with_wait() {
            match rules.judge(from, step, |to| (now.at(to), next.at(to))) {
                Ok(Outcome::Safe(to)) => moved.set(to, true),
                Ok(Outcome::Escaped(exit)) => {
                    if let Some(exit) = exit {
                        moved.set(exit, true);
                    }
                    escaped = true;
                }
                _ => {}
            }
        }
    }
    (moved, escaped)
}

/// Checks the answer, the route and every second of the timeline.
pub fn check_against_rules(board: &Board) {
    let timeline = Timeline::new(board.clone());
    let (mut world, mut answer, mut last_change) = (World::new(board), None, 0);
    let mut reach = CellSet::from_fn(board.size(), |cell| cell == board.runner());
    let mut met = HashSet::new();
    for second in 0.. {
        assert_eq!(timeline.world(second), world, "world at second {second}");
        let sample = Cell::new(
            second as usize % board.size().height(),
            second as usize * 7 % board.size().width(),
        );
        assert_eq!(
            timeline.hazards(sample, second),
            world.at(sample),
            "{sample} at second {second}"
        );
        assert_eq!(timeline.reach(second), reach, "reach at second {second}");
        let next = world.next(board);
        let (moved, escaped) = next_reach(board, &reach, &world, &next);
        answer = answer.or(escaped.then_some(second + 1));
        if moved != reach {
            last_change = second + 1;
        } else if next == world {
            break;
        }
        let state =
            || world.planes().map(|pair| pair.1).chain([&reach]).cloned().collect::<Vec<_>>();
        if board.has_blizzards() && !met.insert(state()) {
            break;
        }
        (world, reach) = (next, moved);
    }
    assert_eq!(gridescape::fewest_seconds(board), answer);
    assert_eq!(timeline.seconds(), answer);
    if answer.is_none() && board.has_blizzards() && !reach.is_empty() {
        assert!(board.size().cells().all(|cell| timeline.arrival(cell) <= Some(timeline.end())));
    } else {
        assert_eq!(timeline.end(), answer.unwrap_or(last_change));
    }
    check_route(board);
}

/// Checks that the route, if there is one, escapes on its last move and no sooner.
pub fn check_route(board: &Board) {
    let Some(route) = gridescape::solve(board) else { return };
    let mut game = Game::new(board.clone());
    for &step in route.moves() {
        game.step(step).unwrap();
    }
    assert_eq!((game.state().status, game.state().second), (Status::Escaped, route.seconds()));
}

/// Checks that a seed gives the map that it gives natively.
pub fn check_pinned_puzzle() {
    let format = gridescape::Format::Native;
    let board =
        gridescape::generate(format, Size::new(11, 7).unwrap(), 1, gridescape::Difficulty::Hard)
            .unwrap();
    assert_eq!(
        format.write([&board.into()]).unwrap(),
        "###########\n#..*#.....#\n#*#o#o#o#.#\n#.#ooo#...#\n#.#.#.#.#.#\n#.#@o...#.#\n#########E#\n"
    );
}
