// The document's own board, as a figure.

import type { Figure } from "../board/figure/figure";
import { framesOf, spanOf } from "../board/frames";
import { legendOf } from "../board/layers/layers";
import { clocks, type Look } from "../board/look";
import { end, guest, isHalved, time } from "../playback/playback";
import { analysis } from "../solution/analysis";
import { course } from "../solution/answers";
import { current } from "../solution/status";

function figureOf(lookAt: (moment: number) => Look, last = end.value): Figure {
  const map = analysis.value;
  return {
    end: last,
    spread: current.value?.facts.spread,
    async at(moment) {
      const look = { ...lookAt(moment), cursor: undefined };
      const frames = map && (await framesOf(map, spanOf(look)));
      if (!frames || !current.value || analysis.value !== map) return undefined;
      return {
        boards: [{ ...current.value, painting: { look, frames, bestRoute: course.value?.route } }],
        legend: legendOf(look.layer, look.showsReach, current.value.facts.spread),
      };
    },
  };
}

export function boardFigure(look: Look): Figure {
  const now = time.value;
  // A game that has been begun is the player's own, however it ends. Before that, there is only the best route.
  const isBare = !guest.value && look.played === "";
  const run = isBare ? { played: undefined, preview: false } : {};
  return figureOf(
    (moment) => (moment === now ? look : { ...look, ...clocks(moment, isHalved.value), ...run }),
    guest.value || !look.played ? end.value : look.played.length,
  );
}

/** The map at its start, with nothing that points the way. */
export const puzzleFigure = (): Figure => figureOf(() => ({ played: "" }));
