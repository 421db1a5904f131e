//! Puts a problem's question to the plain search: once, leg by leg, or wait by wait.

use gridescape::{Board, Format, Second, Thing, Wait, World};

use super::plain::search;
use super::world::next_world;
use super::{Habit, Run, first_frame};
use crate::Variant as V;

pub fn run(format: Format, habit: Option<Habit>, board: Board) -> Run {
    if format.wants_trip() {
        trip(format, habit, board)
    } else if format.wants_wait() {
        longest_wait(format, habit, &board)
    } else {
        after_waiting(format, habit, board, 0)
    }
}

fn after_waiting(format: Format, habit: Option<Habit>, board: Board, wait: Second) -> Run {
    let mut frames = vec![first_frame(&board)];
    let seconds = search(habit, &board, wait, &mut frames);
    Run { board, frames, seconds, answer: format.verdict(seconds) }
}

fn trip(format: Format, habit: Option<Habit>, board: Board) -> Run {
    let mut back = board.clone();
    back.paint(board.exits().cells(), Thing::Runner);
    back.set(board.runner(), Thing::Exit);
    let mut frames = vec![first_frame(&board)];
    let leg = |leg: &Board| {
        let (world, reach) = frames.last_mut()?;
        *reach = first_frame(leg).1;
        if habit.is_some_and(|habit| habit.variant == V::ClockRestarts) {
            *world = World::new(&board);
        }
        search(habit, leg, 0, &mut frames)
    };
    let ends: Vec<_> = [&board, &back, &board].into_iter().map_while(leg).collect();
    let [there, whole] = [0, 2].map(|leg| ends.get(leg).copied());
    let answer = format!("{}\n{}", format.verdict(there), format.verdict(whole));
    Run { board, frames, seconds: whole, answer }
}

/// The run is that of the longest wait which it believes in.
fn longest_wait(format: Format, habit: Option<Habit>, board: &Board) -> Run {
    let waiting = |wait| after_waiting(format, habit, board.clone(), wait);
    let answering = |run, wait| Run { answer: format.wait_verdict(wait), ..run };
    let mut best = waiting(0);
    if best.seconds.is_none() {
        return answering(best, None);
    }
    let mut too_long = settled(habit, board) + 1;
    if waiting(too_long).seconds.is_some() {
        return answering(best, Some(Wait::Forever));
    }
    let mut enough = 0;
    while too_long - enough > 1 {
        let middle = enough.midpoint(too_long);
        match waiting(middle) {
            run if run.seconds.is_some() => (enough, best) = (middle, run),
            _ => too_long = middle,
        }
    }
    answering(best, Some(Wait::Seconds(enough)))
}

fn settled(habit: Option<Habit>, board: &Board) -> Second {
    let mut world = World::new(board);
    let mut second = 0;
    loop {
        let next = next_world(habit.map(|habit| habit.variant), board, &world, second + 1);
        if next == world {
            return second;
        }
        world = next;
        second += 1;
    }
}
