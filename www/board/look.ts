import type { Cell, Layer, View } from "../engine/wasm";

export interface LayerNumbers {
  kind: Layer;
  numbers: Uint32Array;
  latest: number;
}

/** What a mode wants shown on the map. */
export interface Look {
  /** The runner's clock, in seconds with a fraction. It may be ahead of the world's. */
  runnerTime?: number;
  worldTime?: number;
  /** The runner's own moves. Without them, it follows the best route. */
  played?: string;
  isCaught?: boolean;
  showsRoute?: boolean;
  showsReach?: boolean;
  /** Whether to show where fire and rocks will be a second later. */
  preview?: boolean;
  /** Whether to mark open edges, and which way things are about to move. */
  hasCues?: boolean;
  layer?: LayerNumbers;
  hidesRunner?: boolean;
  /** The switches that the user has turned. */
  view?: Partial<View>;
  cursor?: Cell;
  marks?: Cell[];
}

/** The two clocks at `time`. Apart, each has half of every second. */
export function clocks(time: number, areApart: boolean): Look {
  if (!areApart) return { runnerTime: time, worldTime: time };
  const whole = Math.floor(time);
  const halves = 2 * (time - whole);
  return { runnerTime: whole + Math.min(1, halves), worldTime: whole + Math.max(0, halves - 1) };
}
