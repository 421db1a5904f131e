// Keeps a canvas painted with one run, at the clock's time.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { framesOf, spanOf } from "../../../board/frames";
import type { Look } from "../../../board/look";
import { filling, type Painting, paint } from "../../../board/paint";
import { openInquiry } from "../../../engine/inquiry";
import { type Cell, GridMap, utf8 } from "../../../engine/wasm";
import type { Belief, Exhibit } from "../../../engine/workshop";
import { time } from "../../../playback/playback";
import type { Shown } from "../../../solution/stage";
import { prefersDark } from "../../../ui/media";

/** As a share of the map. With no exit it is a cell at least, for the step off the map. */
const LEAST_MARGIN = 0.03;

export interface Run extends Shown {
  end: Promise<number>;
  at(time: number, marks: Cell[]): Promise<Painting>;
  close(): void;
}

function open(native: string): Shown {
  const map = GridMap.read(utf8(native), "native");
  return { map, facts: map.facts() };
}

function lookAt(second: number, marks: Cell[], showsReach: boolean): Look {
  return { runnerTime: second, worldTime: second, showsRoute: true, showsReach, marks };
}

/** With no way out, or beside a mistake, it shows the reach, unless the problem asks for a route of its own. */
export function rightRun({ map: native, route: asked, belief }: Exhibit, onFailure: () => void): Run {
  const { map, facts } = open(native);
  const inquiry = openInquiry(facts, { map: () => map, delay: 0, onFailure });
  const course = asked ? Promise.resolve({ route: asked, end: asked.length }) : inquiry.ask("course");
  return {
    map,
    facts,
    end: course.then(({ end }) => end),
    async at(now, marks) {
      const { route, end } = await course;
      const look = lookAt(Math.min(now, end), marks, (!!belief && !asked) || !route);
      return { look, frames: await framesOf(inquiry, spanOf(look)), bestRoute: route };
    },
    close() {
      inquiry.close();
      map.free();
    },
  };
}

export function mistakenRun(belief: Belief): Run {
  const { map, facts } = open(belief.map);
  const frames = belief.frames.map((cells) => map.frame(cells));
  const end = frames.length - 1;
  return {
    map,
    facts,
    end: Promise.resolve(end),
    async at(now, marks) {
      const look = lookAt(Math.min(now, end), marks, true);
      const span = spanOf(look);
      const frame = (second: number): Uint8Array => frames[second] ?? new Uint8Array();
      return {
        look,
        frames: { ...span, before: frame(span.from), after: frame(span.to) },
        bestRoute: belief.route,
      };
    },
    close: () => map.free(),
  };
}

/** Takes `run`. Returns the function that stops the painting, and closes it. */
export function keepShowing(canvas: HTMLCanvasElement, run: Run, marks: ReadonlySignal<Cell[]>): () => void {
  const resizes = signal(0);
  const observer = new ResizeObserver(() => resizes.value++);
  observer.observe(canvas);
  let isStopped = false;
  let isBusy = false;
  let isStale = false;
  async function repaint(): Promise<void> {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale && !isStopped) {
      isStale = false;
      const painting = await run.at(time.peek(), marks.peek());
      const density = devicePixelRatio;
      const width = Math.round(canvas.clientWidth * density);
      const height = Math.round(canvas.clientHeight * density);
      if (isStopped || width * height === 0) break;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const { size, hasExit } = run.facts;
      const margin = Math.max(hasExit ? 0.2 : 1, LEAST_MARGIN * size.height);
      paint(canvas, run, { ...painting, placing: { ...filling(canvas, size, margin), density } });
    }
    isBusy = false;
  }
  const stop = effect(() => {
    void [time.value, marks.value, resizes.value, prefersDark.value];
    void repaint();
  });
  return () => {
    isStopped = true;
    stop();
    observer.disconnect();
    run.close();
  };
}
