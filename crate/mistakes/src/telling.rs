//! Finds maps on which mistakes that have answered alike so far would part.

use gridescape::{Board, Format};

use crate::maps::{RandomMaps, Recipe};
use crate::{Habit, verdicts};

const DRAWS: usize = 800;

/// Rare mistakes part soonest close to where they show, so half the maps are like those in `shown`.
pub fn telling_inputs(format: Format, habits: Vec<Habit>, shown: &[&Board]) -> Vec<Vec<Board>> {
    let mut groups = vec![habits];
    let mut maps = RandomMaps::new(format, 1);
    let mut inputs = Vec::new();
    // Random maps are cheap, and only they are ever packed with hazards.
    let recipes = Recipe::of(format).iter().flat_map(|&recipe| [Recipe::Random, recipe]);
    let mut shown = shown.iter().cycle();
    for recipe in recipes.cycle().take(DRAWS) {
        let mistake = |habit: &Habit| habit.variant.mistake();
        groups.retain(|group| group.iter().any(|habit| mistake(habit) != mistake(&group[0])));
        if groups.is_empty() {
            break;
        }
        let nearby = shown.next().map(|board| maps.nudged(board));
        for cases in nearby.into_iter().chain([maps.make(recipe, 36)]).map(|board| vec![board]) {
            let parted: Vec<_> =
                groups.iter().flat_map(|group| part(format, group, &cases)).collect();
            if parted.len() > groups.len() {
                inputs.push(cases);
            }
            groups = parted;
        }
    }
    inputs
}

fn part(format: Format, habits: &[Habit], cases: &[Board]) -> Vec<Vec<Habit>> {
    let answer = |&habit: &Habit| (verdicts(format, Some(habit), cases), habit);
    let mut answers: Vec<_> = habits.iter().map(answer).collect();
    answers.sort_by(|a, b| a.0.cmp(&b.0));
    let groups = answers.chunk_by(|a, b| a.0 == b.0);
    groups.map(|group| group.iter().map(|pair| pair.1).collect()).collect()
}
