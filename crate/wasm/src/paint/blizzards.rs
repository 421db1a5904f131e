//! Blizzards, which lie over everything but the runner.

use gridescape::{Cell, CellSet, Move, World};

use super::canvas::Context;
use super::scene::Scene;
use super::sprites::{Atlas, Sprite};
use crate::convert::Thrown;

/// Stacks show for this share of a second on either side of a whole one.
const STACK_TIME: f64 = 0.2;

pub fn paint(scene: &Scene, atlas: &Atlas, context: &Context) -> Thrown<()> {
    let Scene { view, progress, .. } = *scene;
    if !view.has_sprites() {
        return Ok(());
    }
    let size = scene.board.size();
    for ((heading, before), (_, after)) in
        headings(&scene.before.world).zip(headings(&scene.after.world))
    {
        let stamp = |cell, shift: f64, alpha| {
            let [left, top, width, height] = view.square(cell, 0.0);
            let (down, right) = heading.offset();
            let [x, y] = [right, down].map(|way| way as f64 * shift * view.scale);
            context.set_global_alpha(alpha);
            atlas.stamp(context, Sprite::Blizzard(heading), [left + x, top + y, width, height])
        };
        // One that comes round fades out on one side, and in on the other.
        let goes_on = |cell| size.neighbour(cell, heading).is_some_and(|next| after.contains(next));
        let mut arrived = after.clone();
        for cell in before.cells() {
            size.neighbour(cell, heading).inspect(|&next| arrived.set(next, false));
            if scene.sees(cell) {
                let (shift, alpha) =
                    if goes_on(cell) { (progress, 1.0) } else { (progress / 2.0, 1.0 - progress) };
                stamp(cell, shift, alpha)?;
            }
        }
        for cell in arrived.cells().filter(|&cell| progress > 0.0 && scene.sees(cell)) {
            stamp(cell, (progress - 1.0) / 2.0, progress)?;
        }
    }
    let nearness = 1.0 - progress.min(1.0 - progress) / STACK_TIME;
    if nearness > 0.0 {
        context.set_global_alpha(nearness);
        paint_stacks(scene, atlas, context)?;
    }
    context.set_global_alpha(1.0);
    Ok(())
}

fn paint_stacks(scene: &Scene, atlas: &Atlas, context: &Context) -> Thrown<()> {
    let planes: Vec<_> = headings(scene.nearer_world()).collect();
    let here = |cell: Cell| planes.iter().filter(move |pair| pair.1.contains(cell));
    for cell in scene.cells().filter(|&cell| here(cell).count() > 1) {
        let mut sprites =
            [Sprite::Stack].into_iter().chain(here(cell).map(|pair| Sprite::Tip(pair.0)));
        sprites
            .try_for_each(|sprite| atlas.stamp(context, sprite, scene.view.square(cell, 0.0)))?;
    }
    Ok(())
}

/// With cells too small for sprites: each cell under blizzards, and its colour.
pub fn as_pixels(scene: &Scene) -> impl Iterator<Item = (Cell, [u8; 4])> {
    let planes: Vec<_> =
        headings(scene.nearer_world()).filter(|_| !scene.view.has_sprites()).collect();
    let theme = scene.theme;
    let shades =
        [0.0, 0.25, 0.45, 0.65].map(|depth| theme.snow.mix(theme.deep_snow, depth).pixel());
    scene.cells().take(if planes.is_empty() { 0 } else { usize::MAX }).filter_map(move |cell| {
        let count = planes.iter().filter(|pair| pair.1.contains(cell)).count();
        Some((cell, shades[count.checked_sub(1)?.min(shades.len() - 1)]))
    })
}

fn headings(world: &World) -> impl Iterator<Item = (Move, &CellSet)> {
    let circling = world.planes().filter(|pair| pair.0.circles());
    circling.filter_map(|(plane, cells)| Some((plane.heading()?, cells)))
}
