//! Baekjoon 5427: each second the fire's queue advances a level, and then the runner's.

use std::collections::VecDeque;

use super::{Budget, Cell, Stop, index};

/// Up, down, left and right, then the diagonals. A fault's direction or edge is an index into this.
const STEPS: [Cell; 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A change to one line of the solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    // Reading and writing.
    SidesSwapped,
    CasesAtMost(usize),
    RowsAtMost(i16),
    ColsAtMost(i16),
    FirstFireOnly,
    NoFireQueuedAfterRunner,
    NoFireQueuedInLastCol,
    SourcesNotMarked,
    StartNotMarked,
    StopsAtFirstImpossible,

    // Between cases.
    FiresKept,
    FiresHalfCleared,
    RunnersKept,
    RunnersPoppedOnce,
    BurningKept,
    SeenKept,
    ResetSidesSwapped,
    ResetMissesLastRow,
    ResetMissesLastCol,
    ResetSideAtMost(i16),
    ClockKept,
    PushCountKept,

    // The fire.
    FireAfterRunner,
    FireHeadStart,
    FireMissesDirection(usize),
    FireGoesDiagonally,
    FireMissesEdge(usize),
    FirePassesEdge(usize),
    FireWrapsToNextRow,
    FireBurnsWalls,
    FireSparesStart,
    FireSparesSeen,
    FireBreaksAtWall,
    FireNotMarked,
    FireLevelReadLive,
    FireLevelMasked(usize),
    FireRing(usize),
    FirePushesAtMost(usize),

    // The runner.
    RunnerMissesDirection(usize),
    RunnerGoesDiagonally,
    RunnerDirectionsReversed,
    RunnerUsesStack,
    RunnerNotMarked,
    RunnerLevelReadLive,
    RunnerLevelMasked(usize),
    RunnerRing(usize),
    RunnerColInByte,
    SeenStrideIsHeight,
    SeenStrideOneShort,
    SeenKeyMasked(usize),
    ExitMissesEdge(usize),
    ExitEarlyAtEdge(usize),
    NoExitInFirstSecond,
    LeavingCellMustNotBurn,

    // The clock.
    LastStepNotCounted,
    AnswerMasked(usize),
    Infinity(usize),
    GivesUpWhenFireIsOut,
    GivesUpAfterSumOfSides,
    GivesUpAfterHalfArea,
    GivesUpBeforeArea,
    GivesUpAfterArea,
}

/// Changes that are wrong on at least one legal input.
pub fn faults() -> Vec<Fault> {
    let mut all = vec![
        Fault::SidesSwapped,
        Fault::CasesAtMost(99),
        Fault::RowsAtMost(999),
        Fault::ColsAtMost(100),
        Fault::ColsAtMost(999),
        Fault::FirstFireOnly,
        Fault::NoFireQueuedAfterRunner,
        Fault::NoFireQueuedInLastCol,
        Fault::SourcesNotMarked,
        Fault::StopsAtFirstImpossible,
        Fault::FiresKept,
        Fault::FiresHalfCleared,
        Fault::RunnersKept,
        Fault::RunnersPoppedOnce,
        Fault::BurningKept,
        Fault::SeenKept,
        Fault::ResetSidesSwapped,
        Fault::ResetMissesLastRow,
        Fault::ResetMissesLastCol,
        Fault::ResetSideAtMost(100),
        Fault::ClockKept,
        Fault::PushCountKept,
        Fault::FireAfterRunner,
        Fault::FireHeadStart,
        Fault::FireGoesDiagonally,
        Fault::FirePassesEdge(1),
        Fault::FirePassesEdge(3),
        Fault::FireWrapsToNextRow,
        Fault::FireBurnsWalls,
        Fault::FireBreaksAtWall,
        Fault::FireNotMarked,
        Fault::FireLevelReadLive,
        Fault::FireLevelMasked(0xff),
        Fault::FireLevelMasked(0xffff),
        Fault::FireRing(4096),
        Fault::FirePushesAtMost(100_000),
        Fault::RunnerGoesDiagonally,
        Fault::RunnerUsesStack,
        Fault::RunnerNotMarked,
        Fault::RunnerLevelReadLive,
        Fault::RunnerLevelMasked(0xff),
        Fault::RunnerRing(1000),
        Fault::RunnerRing(4096),
        Fault::RunnerColInByte,
        Fault::SeenStrideIsHeight,
        Fault::SeenKeyMasked(0xffff),
        Fault::ExitEarlyAtEdge(1),
        Fault::ExitEarlyAtEdge(2),
        Fault::NoExitInFirstSecond,
        Fault::LeavingCellMustNotBurn,
        Fault::LastStepNotCounted,
        Fault::AnswerMasked(0xff),
        Fault::AnswerMasked(0xffff),
        Fault::Infinity(2001),
        Fault::Infinity(99_999),
        Fault::GivesUpWhenFireIsOut,
        Fault::GivesUpAfterSumOfSides,
        Fault::GivesUpAfterHalfArea,
        Fault::GivesUpBeforeArea,
    ];
    all.extend((0..4).map(Fault::FireMissesDirection));
    all.extend((0..4).map(Fault::FireMissesEdge));
    all.extend((0..4).map(Fault::RunnerMissesDirection));
    all.extend((0..4).map(Fault::ExitMissesEdge));
    all
}

/// Changes that are right on every legal input.
pub fn harmless() -> Vec<Fault> {
    vec![
        // The start is queued once more, when its neighbours are already taken.
        Fault::StartNotMarked,
        // Fire that follows the runner through a cell never catches up.
        Fault::FireSparesStart,
        Fault::FireSparesSeen,
        // The order within a level does not matter.
        Fault::RunnerDirectionsReversed,
        // Only edge cells collide, and whichever is reached first is a way out.
        Fault::SeenStrideOneShort,
        // A shortest route repeats no cell.
        Fault::GivesUpAfterArea,
    ]
}

/// Gives the whole output for the judge's whole input. `None` is the right program.
pub fn run(fault: Option<Fault>, input: &str) -> Result<String, Stop> {
    let cases = read(fault, input).ok_or(Stop::Crash)?;
    let mut solver = Solver::new(fault, &cases)?;
    let mut output = String::new();
    for case in &cases {
        let answer = solver.solve(case)?;
        output += &answer.map_or("IMPOSSIBLE".to_owned(), |seconds| seconds.to_string());
        output.push('\n');
        if answer.is_none() && fault == Some(Fault::StopsAtFirstImpossible) {
            break;
        }
    }
    Ok(output)
}

struct Case<'a> {
    width: i16,
    height: i16,
    rows: Vec<&'a [u8]>,
}

fn read(fault: Option<Fault>, input: &str) -> Option<Vec<Case<'_>>> {
    let mut words = input.split_ascii_whitespace();
    let count: usize = words.next()?.parse().ok()?;
    if matches!(fault, Some(Fault::CasesAtMost(most)) if count > most) {
        return None;
    }
    (0..count).map(|_| read_case(fault, &mut words)).collect()
}

fn read_case<'a>(
    fault: Option<Fault>,
    words: &mut impl Iterator<Item = &'a str>,
) -> Option<Case<'a>> {
    let first = words.next()?.parse().ok()?;
    let second = words.next()?.parse().ok()?;
    let (width, height) = match fault {
        Some(Fault::SidesSwapped) => (second, first),
        _ => (first, second),
    };
    let (most_cols, most_rows) = match fault {
        Some(Fault::ColsAtMost(most)) => (most, 1000),
        Some(Fault::RowsAtMost(most)) => (1000, most),
        _ => (1000, 1000),
    };
    if !(1..=most_cols).contains(&width) || !(1..=most_rows).contains(&height) {
        return None;
    }
    let rows = (0..height).map(|_| words.next().map(str::as_bytes)).collect::<Option<_>>()?;
    Some(Case { width, height, rows })
}

/// What a learner keeps in globals.
struct Solver {
    fault: Option<Fault>,
    budget: Budget,
    /// The arrays' width: that of the widest case, and a spare column.
    stride: usize,
    /// The arrays' height: that of the tallest case, and a spare row.
    depth: usize,
    width: i16,
    height: i16,
    map: Vec<u8>,
    burning: Vec<bool>,
    seen: Vec<bool>,
    fires: VecDeque<Cell>,
    runners: VecDeque<Cell>,
    /// The tail of the fire's queue, were it a plain array.
    pushes: usize,
    clock: usize,
}

fn size(side: i16) -> usize {
    usize::from(side.unsigned_abs())
}

/// Pushes on a ring buffer, which looks empty once its tail meets its head.
fn push_on_ring(queue: &mut VecDeque<Cell>, cell: Cell, capacity: usize) {
    queue.push_back(cell);
    if queue.len() == capacity {
        queue.clear();
    }
}

impl Solver {
    fn new(fault: Option<Fault>, cases: &[Case]) -> Result<Self, Stop> {
        let stride = cases.iter().map(|case| size(case.width) + 1).max().ok_or(Stop::Crash)?;
        let depth = cases.iter().map(|case| size(case.height) + 1).max().ok_or(Stop::Crash)?;
        Ok(Self {
            fault,
            budget: Budget::new(0),
            stride,
            depth,
            width: 0,
            height: 0,
            map: vec![0; stride * depth],
            burning: vec![false; stride * depth],
            seen: vec![false; stride * depth],
            fires: VecDeque::new(),
            runners: VecDeque::new(),
            pushes: 0,
            clock: 0,
        })
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn solve(&mut self, case: &Case) -> Result<Option<usize>, Stop> {
        self.width = case.width;
        self.height = case.height;
        self.budget = Budget::new(self.area());
        self.reset_marks();
        self.reset_queues();
        self.load(case)?;
        Ok(self.escapes()?.then(|| self.answer()))
    }

    fn area(&self) -> usize {
        size(self.width) * size(self.height)
    }

    fn at(&self, (row, col): Cell) -> Result<usize, Stop> {
        Ok(index(row, self.depth)? * self.stride + index(col, self.stride)?)
    }

    /// Where `seen` keeps a cell of the map.
    fn key(&self, row: usize, col: usize) -> usize {
        match self.fault {
            // Capped, so that a tall map needs no larger array. A long stride never collides.
            Some(Fault::SeenStrideIsHeight) => row * size(self.height).min(self.stride) + col,
            Some(Fault::SeenStrideOneShort) => row * (size(self.width) - 1) + col,
            Some(Fault::SeenKeyMasked(mask)) => (row * size(self.width) + col) & mask,
            _ => row * self.stride + col,
        }
    }

    fn seen_at(&self, (row, col): Cell) -> Result<usize, Stop> {
        Ok(self.key(index(row, self.depth)?, index(col, self.stride)?))
    }

    /// Clears only what this case uses, since a hundred full clears would be slow.
    fn reset_marks(&mut self) {
        let (rows, cols) = match self.fault {
            Some(Fault::ResetSidesSwapped) => (self.width, self.height),
            Some(Fault::ResetMissesLastRow) => (self.height - 1, self.width),
            Some(Fault::ResetMissesLastCol) => (self.height, self.width - 1),
            Some(Fault::ResetSideAtMost(most)) => (most, most),
            _ => (self.height, self.width),
        };
        for row in 0..size(rows).min(self.depth) {
            for col in 0..size(cols).min(self.stride) {
                if !self.has(Fault::BurningKept) {
                    self.burning[row * self.stride + col] = false;
                }
                if !self.has(Fault::SeenKept) {
                    let key = self.key(row, col);
                    self.seen[key] = false;
                }
            }
        }
    }

    /// An escape leaves both queues as they were in that second.
    fn reset_queues(&mut self) {
        match self.fault {
            Some(Fault::FiresKept) => {}
            // As when a rising counter is compared with the shrinking length.
            Some(Fault::FiresHalfCleared) => drop(self.fires.drain(..self.fires.len().div_ceil(2))),
            _ => self.fires.clear(),
        }
        match self.fault {
            Some(Fault::RunnersKept) => {}
            Some(Fault::RunnersPoppedOnce) => drop(self.runners.pop_front()),
            _ => self.runners.clear(),
        }
        if !self.has(Fault::PushCountKept) {
            self.pushes = 0;
        }
        if !self.has(Fault::ClockKept) {
            self.clock = 0;
        }
    }

    fn load(&mut self, case: &Case) -> Result<(), Stop> {
        for (row, line) in (0..).zip(&case.rows) {
            for col in 0..self.width {
                let cell = (row, col);
                let at = self.at(cell)?;
                self.map[at] = line[index(col, line.len())?];
                match self.map[at] {
                    b'@' => self.load_runner(cell)?,
                    b'*' => self.load_fire(cell)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn load_runner(&mut self, cell: Cell) -> Result<(), Stop> {
        let key = self.seen_at(cell)?;
        self.seen[key] = !self.has(Fault::StartNotMarked);
        self.push_runner(cell);
        Ok(())
    }

    fn load_fire(&mut self, cell: Cell) -> Result<(), Stop> {
        let at = self.at(cell)?;
        self.burning[at] = !self.has(Fault::SourcesNotMarked);
        match self.fault {
            Some(Fault::FirstFireOnly) if !self.fires.is_empty() => Ok(()),
            Some(Fault::NoFireQueuedAfterRunner) if !self.runners.is_empty() => Ok(()),
            Some(Fault::NoFireQueuedInLastCol) if cell.1 == self.width - 1 => Ok(()),
            _ => self.push_fire(cell),
        }
    }

    fn push_fire(&mut self, cell: Cell) -> Result<(), Stop> {
        self.pushes += 1;
        match self.fault {
            Some(Fault::FirePushesAtMost(most)) if self.pushes > most => return Err(Stop::Crash),
            // The array is large enough for any one case.
            Some(Fault::PushCountKept) if self.pushes > 1_000_000 => return Err(Stop::Crash),
            Some(Fault::FireRing(capacity)) => push_on_ring(&mut self.fires, cell, capacity),
            _ => self.fires.push_back(cell),
        }
        Ok(())
    }

    fn push_runner(&mut self, cell: Cell) {
        match self.fault {
            Some(Fault::RunnerRing(capacity)) => push_on_ring(&mut self.runners, cell, capacity),
            Some(Fault::RunnerColInByte) => self.runners.push_back((cell.0, cell.1 & 0xff)),
            Some(Fault::RunnerUsesStack) => self.runners.push_front(cell),
            _ => self.runners.push_back(cell),
        }
    }

    fn escapes(&mut self) -> Result<bool, Stop> {
        if self.has(Fault::FireHeadStart) {
            self.spread()?;
        }
        while !self.runners.is_empty() && !self.gives_up() {
            self.budget.step()?;
            self.clock += 1;
            // The fire goes first, because the runner loses a tie.
            if !self.has(Fault::FireAfterRunner) {
                self.spread()?;
            }
            if self.walk()? {
                return Ok(true);
            }
            if self.has(Fault::FireAfterRunner) {
                self.spread()?;
            }
        }
        Ok(false)
    }

    fn gives_up(&self) -> bool {
        let next = self.clock + 1;
        match self.fault {
            Some(Fault::Infinity(infinity)) => next >= infinity,
            Some(Fault::GivesUpWhenFireIsOut) => self.pushes > 0 && self.fires.is_empty(),
            Some(Fault::GivesUpAfterSumOfSides) => next > size(self.width + self.height),
            Some(Fault::GivesUpAfterHalfArea) => next > self.area() / 2 + 1,
            Some(Fault::GivesUpBeforeArea) => next >= self.area(),
            Some(Fault::GivesUpAfterArea) => next > self.area(),
            _ => false,
        }
    }

    fn answer(&self) -> usize {
        match self.fault {
            Some(Fault::LastStepNotCounted) => self.clock - 1,
            Some(Fault::AnswerMasked(mask)) => self.clock & mask,
            _ => self.clock,
        }
    }

    /// How far inside each edge a cell is, in the order of `STEPS`. Outside is negative.
    fn margins(&self, (row, col): Cell) -> [i16; 4] {
        [row, self.height - 1 - row, col, self.width - 1 - col]
    }

    fn spread(&mut self) -> Result<(), Stop> {
        let level = match self.fault {
            Some(Fault::FireLevelMasked(mask)) => self.fires.len() & mask,
            _ => self.fires.len(),
        };
        let live = self.has(Fault::FireLevelReadLive);
        let mut done = 0;
        while done < if live { self.fires.len() } else { level } {
            let Some(cell) = self.fires.pop_front() else { break };
            self.spread_from(cell)?;
            done += 1;
        }
        Ok(())
    }

    fn spread_from(&mut self, (row, col): Cell) -> Result<(), Stop> {
        let count = if self.has(Fault::FireGoesDiagonally) { 8 } else { 4 };
        for (direction, step) in STEPS[..count].iter().enumerate() {
            self.budget.step()?;
            let mut next = (row + step.0, col + step.1);
            if self.has(Fault::FireWrapsToNextRow) && next.1 == self.width {
                next = (next.0 + 1, 0);
            }
            if self.has(Fault::FireMissesDirection(direction)) || !self.fire_is_inside(next) {
                continue;
            }
            let at = self.at(next)?;
            if self.has(Fault::FireBreaksAtWall) && self.map[at] == b'#' {
                break;
            }
            if !self.burning[at] && self.can_burn(next)? {
                self.burning[at] = !self.has(Fault::FireNotMarked);
                self.push_fire(next)?;
            }
        }
        Ok(())
    }

    fn fire_is_inside(&self, cell: Cell) -> bool {
        let mut margins = self.margins(cell);
        match self.fault {
            Some(Fault::FireMissesEdge(edge)) => margins[edge % 4] -= 1,
            Some(Fault::FirePassesEdge(edge)) => margins[edge % 4] += 1,
            _ => {}
        }
        margins.iter().all(|&margin| margin >= 0)
    }

    fn can_burn(&self, cell: Cell) -> Result<bool, Stop> {
        let ground = self.map[self.at(cell)?];
        Ok(match self.fault {
            Some(Fault::FireBurnsWalls) => true,
            Some(Fault::FireSparesStart) => ground == b'.',
            Some(Fault::FireSparesSeen) => ground != b'#' && !self.seen[self.seen_at(cell)?],
            _ => ground != b'#',
        })
    }

    /// Advances the runner a second, and says whether that was the step off the map.
    fn walk(&mut self) -> Result<bool, Stop> {
        let level = match self.fault {
            Some(Fault::RunnerLevelMasked(mask)) => self.runners.len() & mask,
            _ => self.runners.len(),
        };
        let live = self.has(Fault::RunnerLevelReadLive);
        let mut done = 0;
        while done < if live { self.runners.len() } else { level } {
            let Some(cell) = self.runners.pop_front() else { break };
            if self.walk_from(cell)? {
                return Ok(true);
            }
            done += 1;
        }
        Ok(false)
    }

    fn walk_from(&mut self, cell: Cell) -> Result<bool, Stop> {
        if self.has(Fault::LeavingCellMustNotBurn) && self.burning[self.at(cell)?] {
            return Ok(false);
        }
        let count = if self.has(Fault::RunnerGoesDiagonally) { 8 } else { 4 };
        for turn in 0..count {
            self.budget.step()?;
            let direction = if self.has(Fault::RunnerDirectionsReversed) { 3 - turn } else { turn };
            if self.has(Fault::RunnerMissesDirection(direction)) {
                continue;
            }
            let next = (cell.0 + STEPS[direction].0, cell.1 + STEPS[direction].1);
            if self.is_exit(next) {
                return Ok(true);
            }
            if self.margins(next).iter().all(|&margin| margin >= 0) {
                self.enter(next)?;
            }
        }
        Ok(false)
    }

    fn is_exit(&self, cell: Cell) -> bool {
        let mut margins = self.margins(cell);
        match self.fault {
            Some(Fault::ExitMissesEdge(edge)) => margins[edge % 4] += 1,
            Some(Fault::ExitEarlyAtEdge(edge)) => margins[edge % 4] -= 1,
            Some(Fault::NoExitInFirstSecond) if self.clock == 1 => return false,
            _ => {}
        }
        margins.iter().any(|&margin| margin < 0)
    }

    fn enter(&mut self, cell: Cell) -> Result<(), Stop> {
        let at = self.at(cell)?;
        let key = self.seen_at(cell)?;
        if self.map[at] != b'#' && !self.burning[at] && !self.seen[key] {
            self.seen[key] = !self.has(Fault::RunnerNotMarked);
            self.push_runner(cell);
        }
        Ok(())
    }
}
