// The right run of a map and, beside it, that of a known mistake.

import { view } from "../../document/view";
import type { MapAnalysis } from "../../engine/analysis";
import type { Comparison, MistakenRun } from "../../engine/judge";
import type { Cell, Layer } from "../../engine/wasm";
import { figureWords } from "../../i18n/figureWords";
import type { Shown } from "../../solution/stage";
import { framesOf, spanOf } from "../frames";
import { layerOf, legendOf, numberedLayer, palette, wrongCells } from "../layers/layers";
import type { LayerNumbers, Look } from "../look";
import type { Figure, Pane } from "./figure";
import { openMap } from "./pane";

function lookAt(second: number, marks: Cell[], showsReach: boolean): Look {
  return { runnerTime: second, worldTime: second, showsRoute: true, showsReach, marks, view: view.value };
}

/** `analysis` is about `right`, which is the comparison's map. */
export async function runsOf(comparison: Comparison, right: Shown, analysis: MapAnalysis): Promise<Figure> {
  const { route: asked, mistaken, output } = comparison;
  const { route, end } = asked ? { route: asked, end: asked.length } : await analysis.ask("course");
  const paneAt = mistaken && mistakenPane(mistaken, output);
  let kept: [Layer, Promise<LayerNumbers>] | undefined;
  return {
    end: Math.max(end, mistaken ? mistaken.frames.length - 1 : 0),
    mark: mistaken?.differsAt ?? undefined,
    // With no way out, the last moment shows nothing but fire.
    keyMoment: mistaken?.differsAt ?? (route || right.facts.spread ? end : 0),
    spread: right.facts.spread,
    get unlinked() {
      return mistaken?.code === null ? figureWords.value.unlinked : undefined;
    },
    async at(now) {
      const words = figureWords.value;
      const kind = numberedLayer.value;
      const marks = mistaken && now >= (mistaken.differsAt ?? 0) ? mistaken.marks : [];
      // With no way out, or beside a mistake, the reach shows, unless the problem asks for a route of its own.
      const showsReach = view.value.layer === "reach" || (!kind && ((!!mistaken && !asked) || !route));
      const look = lookAt(Math.min(now, end), wrongCells.value ?? marks, showsReach);
      const beside = paneAt ? [paneAt(now, marks)] : [];
      const frame = { colours: [palette.value.mark], label: words.differs, shape: "frame" as const };
      if (kind && kept?.[0] !== kind) kept = [kind, layerOf(analysis, kind)];
      const layer = kind ? await kept?.[1] : undefined;
      const painting = {
        look: { ...look, layer },
        frames: await framesOf(analysis, spanOf(look)),
        bestRoute: route,
      };
      const answer = { text: output, tone: "won" as const };
      return {
        boards: [{ ...right, painting, answer, caption: words.right, label: words.rightBoard }, ...beside],
        legend: [
          ...legendOf(layer, showsReach || !!mistaken, right.facts.spread),
          ...(mistaken?.marks.length ? [frame] : []),
        ],
      };
    },
  };
}

function mistakenPane(mistaken: MistakenRun, rightOutput: string): (now: number, marks: Cell[]) => Pane {
  const shown = openMap(mistaken.map);
  const frames = mistaken.frames.map((cells) => shown.map.frame(cells));
  const frame = (second: number): Uint8Array => frames[second] ?? new Uint8Array();
  return (now, marks) => {
    const words = figureWords.value;
    const look = lookAt(Math.min(now, frames.length - 1), marks, true);
    const span = spanOf(look);
    return {
      ...shown,
      painting: {
        look,
        frames: { ...span, before: frame(span.from), after: frame(span.to) },
        bestRoute: mistaken.route,
      },
      caption: words.mistaken,
      answer: { text: mistaken.output, tone: mistaken.output === rightOutput ? "won" : "lost" },
      label: words.mistakenBoard,
    };
  };
}
