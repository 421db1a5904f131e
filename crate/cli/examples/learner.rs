//! A solution as a learner writes it, for the tests of `stress`: `learner fire|flood|falling BUG`.
//! It shares no code with gridescape, so that the catalogue is held against real programs.

use std::collections::VecDeque;
use std::io::Read;

type Grid = Vec<Vec<u8>>;
const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (problem, bug) = (args[1].as_str(), args[2].as_str());
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    match bug {
        "crash" if text.contains("**") => panic!("two fires in a row"),
        "hang" => std::thread::sleep(std::time::Duration::from_secs(600)),
        "chatter" => loop {
            println!("{}", "debug ".repeat(1000));
        },
        _ => {}
    }
    let mut words = text.split_whitespace();
    if problem == "falling" {
        return println!("{}", u8::from(falling(words.map(Vec::from).collect(), bug)));
    }
    let cases = if problem == "fire" { words.next().unwrap().parse().unwrap() } else { 1 };
    let mut earlier = Vec::new();
    for _ in 0..cases {
        let [first, second]: [usize; 2] = [0; 2].map(|_| words.next().unwrap().parse().unwrap());
        let (width, height) = if problem == "fire" { (first, second) } else { (second, first) };
        let cells: Vec<u8> = words.by_ref().take(height).flat_map(str::bytes).collect();
        let mut grid: Grid =
            cells.chunks(if bug == "swapped" { height } else { width }).map(Vec::from).collect();
        for (row, col) in std::mem::replace(&mut earlier, find(&grid, b"*")) {
            if bug == "leftover" && row < height && col < width && grid[row][col] == b'.' {
                grid[row][col] = b'*';
            }
        }
        let no = if problem == "fire" { "IMPOSSIBLE" } else { "KAKTUS" };
        println!("{}", fire(&grid, bug).map_or(no.into(), |seconds| seconds.to_string()));
    }
}

fn find(grid: &Grid, wanted: &[u8]) -> Vec<(usize, usize)> {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    cells.filter(|&(row, col)| wanted.contains(&grid[row][col])).collect()
}

fn step(
    grid: &Grid,
    (row, col): (usize, usize),
    (down, right): (isize, isize),
) -> Option<(usize, usize)> {
    Some((row.checked_add_signed(down)?, col.checked_add_signed(right)?))
        .filter(|&(row, col)| row < grid.len() && col < grid[0].len())
}

fn fire(grid: &Grid, bug: &str) -> Option<u32> {
    let never = if bug == "small-infinity" { 1000 } else { u32::MAX };
    let mut burns = vec![vec![never; grid[0].len()]; grid.len()];
    let mut fires = find(grid, b"*");
    fires.drain(..if bug == "one-fire" { fires.len().saturating_sub(1) } else { 0 });
    let mut queue: VecDeque<_> = fires.iter().map(|&cell| (cell, 0)).collect();
    let spreads = if bug == "diagonal" { [SIDES, CORNERS].concat() } else { SIDES.to_vec() };
    while let Some((cell, time)) = queue.pop_front() {
        for (row, col) in spreads.iter().filter_map(|&offset| step(grid, cell, offset)) {
            if burns[row][col] == never
                && (b".@S".contains(&grid[row][col]) || bug == "floods" && grid[row][col] == b'D')
            {
                burns[row][col] = time + 1;
                queue.push_back(((row, col), time + 1));
            }
        }
    }
    let (start, has_exit) = (find(grid, b"@S")[0], !find(grid, b"D").is_empty());
    let (mut seen, mut queue) = (grid.clone(), VecDeque::from([(start, 0)]));
    while let Some((cell, time)) = queue.pop_front() {
        for offset in if bug == "never-up" { &SIDES[..3] } else { &SIDES } {
            let Some((row, col)) = step(grid, cell, *offset) else {
                if has_exit || bug == "edge-start" && time == 0 {
                    continue;
                }
                return Some(time + u32::from(bug != "uncounted"));
            };
            let is_safe = match bug {
                "tie" => time < burns[row][col],
                "early" => time + 2 < burns[row][col],
                "unburnt" if burns[row][col] == never => grid[row][col] == b'D',
                _ => time + 1 < burns[row][col],
            };
            match seen[row][col] {
                b'D' if is_safe => return Some(time + 1),
                b'.' if is_safe => {
                    seen[row][col] = b'#';
                    queue.push_back(((row, col), time + 1));
                }
                _ => {}
            }
        }
    }
    None
}

fn falling(mut grid: Grid, bug: &str) -> bool {
    let mut moves = [&SIDES[..], &CORNERS, &[(0, 0)]].concat();
    moves.retain(|&(down, right)| match bug {
        "no-wait" => (down, right) != (0, 0),
        "no-diagonal" => down * right == 0,
        "no-down" => down <= 0,
        _ => true,
    });
    let (mut runners, mut seen) = (vec![(7, 0)], vec![(7, 0)]);
    for _ in 0..80 {
        let before = grid.clone();
        let rows: Vec<usize> =
            if bug == "top-first" { (0..8).collect() } else { (0..8).rev().collect() };
        for (row, col) in rows.into_iter().flat_map(|row| (0..8).map(move |col| (row, col))) {
            if std::mem::replace(&mut grid[row][col], b'.') == b'#' && row < 7 {
                grid[row + 1][col] = b'#';
            }
        }
        seen.truncate(if bug == "visited" { 64 } else { 0 });
        for cell in std::mem::take(&mut runners) {
            for (row, col) in moves.iter().filter_map(|&offset| step(&grid, cell, offset)) {
                let is_free = (bug == "after-only" || before[row][col] == b'.')
                    && (bug == "before-only" || grid[row][col] == b'.');
                if is_free && !seen.contains(&(row, col)) {
                    seen.push((row, col));
                    runners.push((row, col));
                }
            }
        }
        if runners.contains(&(0, 7)) {
            return true;
        }
    }
    false
}
