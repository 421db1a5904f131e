// The right run of a map and, beside it, that of a known mistake.

import { view } from "../../document/view";
import type { Inquiry } from "../../engine/inquiry";
import type { Cell, Layer } from "../../engine/wasm";
import type { Belief, Exhibit } from "../../engine/workshop";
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

/** `inquiry` is about `right`, which is the exhibit's map. */
export async function runsOf(exhibit: Exhibit, right: Shown, inquiry: Inquiry): Promise<Figure> {
  const { route: asked, belief, output } = exhibit;
  const { route, end } = asked ? { route: asked, end: asked.length } : await inquiry.ask("course");
  const mistaken = belief && mistakenRun(belief);
  let kept: [Layer, Promise<LayerNumbers>] | undefined;
  return {
    end: Math.max(end, belief ? belief.frames.length - 1 : 0),
    mark: belief?.parting,
    get unlinked() {
      return belief?.code === null ? figureWords.value.unlinked : undefined;
    },
    async at(now) {
      const words = figureWords.value;
      const kind = numberedLayer.value;
      const marks = belief && now >= belief.parting ? belief.marks : [];
      // With no way out, or beside a mistake, the reach shows, unless the problem asks for a route of its own.
      const showsReach = view.value.layer === "reach" || (!kind && ((!!belief && !asked) || !route));
      const look = lookAt(Math.min(now, end), wrongCells.value ?? marks, showsReach);
      const beside = mistaken ? [mistaken(now, marks)] : [];
      const parting = { colours: [palette.value.mark], label: words.differs, shape: "frame" as const };
      if (kind && kept?.[0] !== kind) kept = [kind, layerOf(inquiry, kind)];
      const layer = kind ? await kept?.[1] : undefined;
      const painting = {
        look: { ...look, layer },
        frames: await framesOf(inquiry, spanOf(look)),
        bestRoute: route,
      };
      const answer = { text: output, tone: "won" as const };
      return {
        boards: [{ ...right, painting, answer, caption: words.right, label: words.rightBoard }, ...beside],
        legend: [...legendOf(layer, showsReach || !!belief), ...(belief?.marks.length ? [parting] : [])],
      };
    },
  };
}

function mistakenRun(belief: Belief): (now: number, marks: Cell[]) => Pane {
  const shown = openMap(belief.map);
  const frames = belief.frames.map((cells) => shown.map.frame(cells));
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
        bestRoute: belief.route,
      },
      caption: words.mistaken,
      answer: { text: belief.output, tone: "lost" },
      label: words.mistakenBoard,
    };
  };
}
