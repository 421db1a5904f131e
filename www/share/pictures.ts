// The board as a PNG, and the escape as a GIF. This module is loaded on demand.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { framesOf, spanOf } from "../board/frames";
import type { Look } from "../board/look";
import { paint } from "../board/paint";
import { course } from "../solution/answers";
import { inquiry } from "../solution/inquiry";
import { current } from "../solution/status";
import { prefersDark } from "../ui/media";

const PNG = { longest: 2048, largestCell: 96 };
const GIF = { longest: 640, largestCell: 40 };
/** A longer timeline is sampled. */
const MOST_FRAMES = 120;
const FRAMES_PER_SECOND = 5;
const FRAME_MS = 80;
const LAST_FRAME_MS = 1500;

interface Easel {
  canvas: HTMLCanvasElement;
  /** Says whether it could: the map may have changed. */
  show(look: Look): Promise<boolean>;
}

/** A canvas of the whole map. */
function easel({ longest, largestCell }: typeof PNG): Easel {
  const map = inquiry.value;
  const { width: cols = 1, height: rows = 1 } = current.value?.facts.size ?? {};
  // Without an exit, the runner needs room to step out into.
  const margin = current.value?.facts.hasExit ? 0 : 1;
  const scale = Math.min(largestCell, longest / (Math.max(cols, rows) + 2 * margin));
  const pixels = (cells: number): number => Math.ceil((cells + 2 * margin) * scale);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: pixels(cols),
    height: pixels(rows),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const placing = { scale, left: margin * scale, top: margin * scale, density: 1 };
  const show = async (look: Look): Promise<boolean> => {
    const frames = map && (await framesOf(map, spanOf(look)));
    if (!frames || !context || !current.value || inquiry.value !== map) return false;
    paint(canvas, current.value, {
      look: { ...look, cursor: undefined },
      frames,
      bestRoute: course.value?.route,
      placing,
    });
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = prefersDark.value ? "#12151f" : "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = "source-over";
    return true;
  };
  return { canvas, show };
}

export async function png(look: Look): Promise<Blob | null> {
  const { canvas, show } = easel(PNG);
  return (await show(look)) ? new Promise((resolve) => canvas.toBlob(resolve)) : null;
}

/** `goesOn` gets the share that is done, and may cancel. So does a change of map. */
export async function gif(look: Look, goesOn: (share: number) => boolean): Promise<Blob | null> {
  const { canvas, show } = easel(GIF);
  const { width, height } = canvas;
  const encoder = GIFEncoder();
  const last = course.value?.end ?? 0;
  const steps = Math.min(MOST_FRAMES, last * FRAMES_PER_SECOND);
  for (let step = 0; step <= steps; step++) {
    await new Promise((resolve) => setTimeout(resolve));
    const time = steps && (last * step) / steps;
    const moment = { ...look, runnerTime: time, worldTime: time, played: undefined, preview: false };
    if (!goesOn(step / (steps + 1)) || !(await show(moment))) return null;
    const { data = new Uint8ClampedArray() } =
      canvas.getContext("2d")?.getImageData(0, 0, width, height) ?? {};
    const palette = quantize(data, 64);
    encoder.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: step === steps ? LAST_FRAME_MS : FRAME_MS,
    });
  }
  encoder.finish();
  return new Blob([encoder.bytes()]);
}
