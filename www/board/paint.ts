// Hands a look to the painter, for the board, a thumbnail or an exported picture.

import { cellsOf } from "../engine/budget";
import type { Size } from "../engine/wasm";
import type { Shown } from "../solution/stage";
import { prefersDark } from "../ui/media";
import { type Frames, START } from "./frames";
import type { Look } from "./look";

/** In CSS pixels: room for the numbers of the rows and columns. */
export const AXES_MARGIN = 26;
const NO_NUMBERS = new Uint32Array();

/** Where the map lies on a canvas, in its pixels. */
export interface Placing {
  left: number;
  top: number;
  scale: number;
  /** The canvas's pixels to a CSS pixel. */
  density: number;
}

export interface Painting {
  look?: Look;
  frames?: Frames;
  bestRoute?: string;
  /** Without it, the map fills the canvas. */
  placing?: Placing;
}

export function paint(canvas: HTMLCanvasElement, { map, facts }: Shown, painting: Painting = {}): void {
  const { look = {}, frames = START, bestRoute = "", placing = filling(canvas, facts.size) } = painting;
  const { runnerTime = 0, worldTime = 0, played, layer, view = {} } = look;
  // A worker's frames can lag, and the clocks then show the moment that the frames are of.
  const isOnTime = Math.floor(worldTime) === frames.from && worldTime <= frames.to;
  map.paint(
    canvas,
    {
      before: frames.before,
      after: frames.after,
      bestRoute,
      showsRoute: look.showsRoute ?? false,
      played,
      isCaught: look.isCaught ?? false,
      numbers: layer?.numbers ?? NO_NUMBERS,
    },
    {
      ...placing,
      width: canvas.width,
      height: canvas.height,
      cells: cellsOf(facts.size),
      dark: prefersDark.value,
      runnerTime: isOnTime ? runnerTime : frames.from,
      worldTime: isOnTime ? worldTime : frames.from,
      showReach: frames.withReach,
      preview: look.preview ?? false,
      hasCues: look.hasCues ?? false,
      layer: layer?.kind,
      latest: layer?.latest ?? 0,
      followsClock: view.followsClock ?? false,
      hidesRoute: view.hidesRoute ?? false,
      hidesRunner: look.hidesRunner ?? false,
      hasAxes: view.hasAxes ?? false,
      cursor: look.cursor,
      marks: look.marks ?? [],
    },
  );
}

/** The map in the middle of the canvas, with a margin of this many cells, and of at least this many pixels. */
export function filling(canvas: Size, { width, height }: Size, margin = 0, least = 0): Placing {
  const fit = (length: number, cells: number): number =>
    Math.min(length / (cells + 2 * margin), (length - 2 * least) / cells);
  const scale = Math.max(0.01, Math.min(fit(canvas.width, width), fit(canvas.height, height)));
  return {
    scale,
    left: (canvas.width - width * scale) / 2,
    top: (canvas.height - height * scale) / 2,
    density: 1,
  };
}
