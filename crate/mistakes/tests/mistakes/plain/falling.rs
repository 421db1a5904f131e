//! Baekjoon 16954: a search over (second, row, col), from the bottom left to the top right.

use std::collections::VecDeque;

use super::{Budget, Cell, Stop, index};

/// The nine moves in reading order, so 4 waits. A fault's direction is an index into this.
const MOVES: [Cell; 9] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A change to one line of the solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    // Reading.
    RowNotRead(usize),
    ColNotRead(usize),
    FirstRockOfRowOnly,
    RocksAtMost(usize),

    // The rocks.
    MapTransposed,
    RocksRise,
    RocksFallTwoRows,
    RocksFallEarly,
    RocksFallLate,
    RocksWrapToTop,
    RocksRestOnFloor,
    RocksVanishAboveFloor,
    RocksFreezeAt(i16),
    RocksVanishAt(i16),
    TopRowNotCleared,
    RockErasesRockBelow,
    SourceRowNotChecked,

    // The moves.
    MissesDirection(usize),
    NoDiagonals,
    NeverDown,
    NoSqueeze,
    WaitsOnlyAtStart,
    BreaksAtRock,
    EntryNotChecked,
    LandingNotChecked,
    LandingCheckedAtOldCol,
    OldCellMustStayFree,
    LeftColExcluded,
    BottomRowExcluded,
    ColsAtMost(i16),
    ColsWrap,
    TopNotChecked,

    // The marks and the queue.
    NotMarked,
    MarkedBeforeLanding,
    MarkedAtOldSecond,
    SeenIgnoresTime,
    SeenSecondModulo(i16),
    SeenSecondAtMost(i16),
    SeenLayers(usize),
    SeenRowStride(usize),
    SeenLayerStride(usize),
    SeenKeyMasked(usize),
    QueueIsStack,
    QueueRing(usize),
    PushesAtMost(usize),

    // The start and the goal.
    StartAt(i16, i16),
    GoalAt(i16, i16),
    WinsInRow(i16),
    WinsInCol(i16),
    WinsAtSecond(i16),
    GivesUpAfter(i16),
}

/// Changes that are wrong on at least one legal input.
pub fn faults() -> Vec<Fault> {
    let mut all = vec![
        Fault::MapTransposed,
        Fault::RowNotRead(0),
        Fault::RowNotRead(7),
        Fault::ColNotRead(0),
        Fault::ColNotRead(7),
        Fault::FirstRockOfRowOnly,
        Fault::RocksAtMost(32),
        Fault::RocksRise,
        Fault::RocksFallTwoRows,
        Fault::RocksFallEarly,
        Fault::RocksFallLate,
        Fault::RocksWrapToTop,
        Fault::RocksRestOnFloor,
        Fault::RocksVanishAboveFloor,
        Fault::RocksFreezeAt(5),
        Fault::RocksVanishAt(6),
        Fault::RocksVanishAt(7),
        Fault::TopRowNotCleared,
        Fault::RockErasesRockBelow,
        Fault::SourceRowNotChecked,
        Fault::NoDiagonals,
        Fault::NeverDown,
        Fault::NoSqueeze,
        Fault::WaitsOnlyAtStart,
        Fault::BreaksAtRock,
        Fault::EntryNotChecked,
        Fault::LandingNotChecked,
        Fault::LandingCheckedAtOldCol,
        Fault::OldCellMustStayFree,
        Fault::LeftColExcluded,
        Fault::BottomRowExcluded,
        Fault::ColsAtMost(7),
        Fault::ColsWrap,
        Fault::TopNotChecked,
        Fault::NotMarked,
        Fault::MarkedAtOldSecond,
        Fault::SeenIgnoresTime,
        Fault::SeenSecondModulo(2),
        Fault::SeenSecondModulo(4),
        Fault::SeenSecondAtMost(3),
        Fault::SeenSecondAtMost(4),
        Fault::SeenLayers(8),
        Fault::SeenRowStride(1),
        Fault::SeenLayerStride(8),
        Fault::SeenKeyMasked(0xff),
        Fault::QueueRing(32),
        Fault::PushesAtMost(64),
        Fault::PushesAtMost(200),
        Fault::StartAt(7, 1),
        Fault::StartAt(6, 0),
        Fault::WinsInRow(4),
        Fault::WinsInRow(5),
        Fault::WinsInCol(6),
        Fault::WinsAtSecond(5),
        Fault::WinsAtSecond(6),
        Fault::GivesUpAfter(8),
        Fault::GivesUpAfter(12),
    ];
    // No map is known that needs the step straight down.
    all.extend([0, 1, 2, 3, 4, 5, 6, 8].map(Fault::MissesDirection));
    all
}

/// Changes that are right on every legal input.
pub fn harmless() -> Vec<Fault> {
    vec![
        // Whether a rock lands on a cell does not depend on the way there.
        Fault::MarkedBeforeLanding,
        // Only whether the goal is reached matters, not when.
        Fault::QueueIsStack,
        // No rock is above a runner who is alive in row 1, or at second 7.
        Fault::WinsInRow(1),
        Fault::WinsAtSecond(7),
        // Once the rocks are gone, one corner is as good as another.
        Fault::GoalAt(0, 0),
    ]
}

/// Gives the whole output for the judge's whole input. `None` is the right program.
pub fn run(fault: Option<Fault>, input: &str) -> Result<String, Stop> {
    let mut solver = Solver {
        fault,
        budget: Budget::new(64),
        map: read(fault, input)?,
        visited: [false; 9 * 64],
        queue: VecDeque::new(),
        pushes: 0,
    };
    Ok(if solver.escapes()? { "1\n" } else { "0\n" }.to_owned())
}

fn read(fault: Option<Fault>, input: &str) -> Result<[[bool; 8]; 8], Stop> {
    let mut lines = input.split_ascii_whitespace();
    let mut map = [[false; 8]; 8];
    let mut rocks = 0;
    for (row, cells) in map.iter_mut().enumerate() {
        let line = lines.next().and_then(|line| line.as_bytes().get(..8)).ok_or(Stop::Crash)?;
        for col in (0..8).filter(|&col| line[col] == b'#') {
            rocks += 1;
            match fault {
                Some(Fault::RowNotRead(skipped)) if row == skipped => {}
                Some(Fault::ColNotRead(skipped)) if col == skipped => {}
                Some(Fault::FirstRockOfRowOnly) if cells.contains(&true) => {}
                Some(Fault::RocksAtMost(most)) if rocks > most => return Err(Stop::Crash),
                _ => cells[col] = true,
            }
        }
    }
    Ok(map)
}

struct Solver {
    fault: Option<Fault>,
    budget: Budget,
    map: [[bool; 8]; 8],
    /// `visited[second][row][col]`, laid out flat so that a wrong stride can collide.
    visited: [bool; 9 * 64],
    queue: VecDeque<(i16, Cell)>,
    /// The tail of the queue, were it a plain array.
    pushes: usize,
}

impl Solver {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn escapes(&mut self) -> Result<bool, Stop> {
        let start = match self.fault {
            Some(Fault::StartAt(row, col)) => (row, col),
            _ => (7, 0),
        };
        self.push(0, start)?;
        while let Some((second, cell)) = self.queue.pop_front() {
            if matches!(self.fault, Some(Fault::GivesUpAfter(last)) if second > last) {
                break;
            }
            if self.wins(second, cell) {
                return Ok(true);
            }
            self.expand(second, cell)?;
        }
        Ok(false)
    }

    fn wins(&self, second: i16, cell: Cell) -> bool {
        match self.fault {
            Some(Fault::GoalAt(row, col)) => cell == (row, col),
            Some(Fault::WinsInRow(row)) => cell.0 == row,
            Some(Fault::WinsInCol(col)) => cell.1 == col,
            Some(Fault::WinsAtSecond(enough)) => second == enough,
            _ => cell == (0, 7),
        }
    }

    fn expand(&mut self, second: i16, from: Cell) -> Result<(), Stop> {
        for (direction, step) in MOVES.into_iter().enumerate() {
            self.budget.step()?;
            let col = from.1 + step.1;
            let to = (from.0 + step.0, if self.has(Fault::ColsWrap) { col & 7 } else { col });
            if !self.tries(second, direction) || !self.is_inside(to) {
                continue;
            }
            if self.can_enter(second, from, to)? {
                self.visit(second, from, to)?;
            } else if self.has(Fault::BreaksAtRock) {
                break;
            }
        }
        Ok(())
    }

    fn tries(&self, second: i16, direction: usize) -> bool {
        let step = MOVES[direction];
        match self.fault {
            Some(Fault::MissesDirection(missed)) => direction != missed,
            Some(Fault::NoDiagonals) => step.0 == 0 || step.1 == 0,
            Some(Fault::NeverDown) => step.0 < 1,
            Some(Fault::WaitsOnlyAtStart) => step != (0, 0) || second == 0,
            _ => true,
        }
    }

    fn is_inside(&self, (row, col): Cell) -> bool {
        let (rows, cols) = match self.fault {
            Some(Fault::LeftColExcluded) => (0..8, 1..8),
            Some(Fault::BottomRowExcluded) => (0..7, 0..8),
            Some(Fault::ColsAtMost(most)) => (0..8, 0..most),
            Some(Fault::TopNotChecked) => (i16::MIN..8, 0..8),
            _ => (0..8, 0..8),
        };
        rows.contains(&row) && cols.contains(&col)
    }

    fn can_enter(&self, second: i16, from: Cell, to: Cell) -> Result<bool, Stop> {
        let free = |cell| self.rock(second, cell).map(|rock| !rock);
        Ok(match self.fault {
            Some(Fault::EntryNotChecked) => true,
            Some(Fault::NoSqueeze) => free(to)? && (free((from.0, to.1))? || free((to.0, from.1))?),
            _ => free(to)?,
        })
    }

    fn is_crushed(&self, second: i16, from: Cell, to: Cell) -> Result<bool, Stop> {
        let rock = |cell| self.rock(second, cell);
        match self.fault {
            Some(Fault::LandingNotChecked) => Ok(false),
            Some(Fault::LandingCheckedAtOldCol) => rock((to.0, from.1)),
            Some(Fault::OldCellMustStayFree) => Ok(rock(to)? || rock(from)?),
            _ => rock(to),
        }
    }

    fn visit(&mut self, second: i16, from: Cell, to: Cell) -> Result<(), Stop> {
        let next = second + 1;
        let key = self.key(next, to)?;
        if self.visited[key] {
            return Ok(());
        }
        if self.is_crushed(next, from, to)? {
            self.visited[key] = self.has(Fault::MarkedBeforeLanding);
            return Ok(());
        }
        match self.fault {
            Some(Fault::NotMarked) => {}
            Some(Fault::MarkedAtOldSecond) => self.visited[self.key(second, to)?] = true,
            _ => self.visited[key] = true,
        }
        self.push(next, to)
    }

    fn key(&self, second: i16, (row, col): Cell) -> Result<usize, Stop> {
        // The board is empty from second 8 on, so those seconds share a layer.
        let layer = match self.fault {
            Some(Fault::SeenIgnoresTime) => 0,
            Some(Fault::SeenSecondModulo(period)) => second % period.max(1),
            Some(Fault::SeenSecondAtMost(last)) => second.min(last),
            _ => second.min(8),
        };
        let layers = match self.fault {
            Some(Fault::SeenLayers(layers)) => layers,
            _ => 9,
        };
        let layer = index(layer, layers)?;
        let row = index(row, 8)?;
        let col = index(col, 8)?;
        let key = match self.fault {
            Some(Fault::SeenRowStride(stride)) => layer * 64 + row * stride + col,
            Some(Fault::SeenLayerStride(stride)) => layer * stride + row * 8 + col,
            Some(Fault::SeenKeyMasked(mask)) => (layer * 64 + row * 8 + col) & mask,
            _ => layer * 64 + row * 8 + col,
        };
        if key < self.visited.len() { Ok(key) } else { Err(Stop::Crash) }
    }

    fn push(&mut self, second: i16, cell: Cell) -> Result<(), Stop> {
        self.pushes += 1;
        match self.fault {
            Some(Fault::PushesAtMost(most)) if self.pushes > most => return Err(Stop::Crash),
            // A ring buffer looks empty once its tail meets its head.
            Some(Fault::QueueRing(slots)) if self.queue.len() + 1 == slots => self.queue.clear(),
            Some(Fault::QueueIsStack) => self.queue.push_front((second, cell)),
            _ => self.queue.push_back((second, cell)),
        }
        Ok(())
    }

    /// How many rows the rocks have fallen.
    fn fallen(&self, second: i16) -> i16 {
        match self.fault {
            Some(Fault::RocksRise) => -second,
            Some(Fault::RocksFallTwoRows) => 2 * second,
            Some(Fault::RocksFallEarly) => second + 1,
            Some(Fault::RocksFallLate) => (second - 1).max(0),
            Some(Fault::RocksFreezeAt(last)) => second.min(last),
            Some(Fault::RocksVanishAt(gone)) if second >= gone => 8,
            _ => second,
        }
    }

    /// Looks up where a cell's rock would have started, which saves moving the rocks.
    fn rock(&self, second: i16, (row, col): Cell) -> Result<bool, Stop> {
        let col = index(col, 8)?;
        let began = |row| index(row, 8).is_ok_and(|row| self.map[row][col]);
        let source = row - self.fallen(second);
        Ok(match self.fault {
            Some(Fault::MapTransposed) => index(source, 8).is_ok_and(|row| self.map[col][row]),
            Some(Fault::RocksWrapToTop) => began(source.rem_euclid(8)),
            Some(Fault::RocksRestOnFloor) if row == 7 => (source..8).any(began),
            Some(Fault::RocksVanishAboveFloor) if row == 7 && second > 0 => false,
            Some(Fault::TopRowNotCleared) => began(source.max(0)),
            Some(Fault::RockErasesRockBelow) if second > 0 => began(source) && !began(source - 1),
            Some(Fault::SourceRowNotChecked) => self.map[index(source, 8)?][col],
            _ => began(source),
        })
    }
}
