//! Which steps belong to which case of the input.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::queues::Queues;
use super::record::TraceStep;

/// The steps of each case that the program began, or `None` if they cannot be told apart.
///
/// Some line runs once for each case: the head of the loop over them, or the first line of a
/// function. It is nested the least, first runs before any search does, and the searches fall between its runs.
pub fn split(
    steps: &[TraceStep],
    queues: &Queues,
    cases: usize,
    is_finished: bool,
) -> Option<Vec<Range<usize>>> {
    let whole = std::iter::once(0..steps.len()).collect();
    if cases == 1 {
        return Some(whole);
    }
    let takes: Vec<_> = queues.visits.iter().map(|visit| visit.steps.start).collect();
    let mut runs: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (number, step) in steps.iter().enumerate() {
        if number == 0 || steps[number - 1].line != step.line {
            runs.entry(step.line).or_default().push(number);
        }
    }
    let counts = if is_finished { cases } else { 1 }..=cases + 1;
    let candidates = runs.into_values().filter(|runs| {
        runs.iter().all(|&run| steps[run].nesting == steps[runs[0]].nesting)
            && counts.contains(&runs.len())
            && takes.first().is_none_or(|&first| runs[0] < first)
    });
    let spans = |runs: &[usize]| -> Vec<_> {
        let starts = || std::iter::once(0).chain(runs.iter().copied().take(cases).skip(1));
        starts().zip(starts().skip(1).chain([steps.len()])).map(|(start, end)| start..end).collect()
    };
    let searches = |runs: &[usize]| {
        spans(runs).iter().filter(|span| takes.iter().any(|take| span.contains(take))).count()
    };
    let best =
        candidates.min_by_key(|runs| (steps[runs[0]].nesting, Reverse(searches(runs)), runs[0]))?;
    Some(spans(&best))
}
