// The board as a PNG, and the escape as a GIF. This module is loaded on demand.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { view } from "../board/view";
import { drawView, type View } from "../engine/wasm";
import { end } from "../playback/playback";
import { stage } from "../solution/stage";

const PNG = { longest: 2048, largestCell: 96 };
const GIF = { longest: 640, largestCell: 40 };
/** A longer timeline is sampled. */
const MOST_FRAMES = 120;
const FRAMES_PER_SECOND = 5;
const [FRAME_MS, LAST_FRAME_MS] = [80, 1500];

/** A canvas of the whole map as the board shows it, and a way to paint any moment on it. */
function easel({
  longest,
  largestCell,
}: typeof PNG): [HTMLCanvasElement, (changes: Partial<View>) => boolean] {
  const [shown, base] = [stage.value, view.value];
  const { width: cols = 1, height: rows = 1 } = shown?.facts.size ?? {};
  // Without an exit, the runner needs room to step out into.
  const margin = shown?.facts.hasExit ? 0 : 1;
  const scale = Math.min(largestCell, longest / (Math.max(cols, rows) + 2 * margin));
  const [width, height] = [cols, rows].map((cells) => Math.ceil((cells + 2 * margin) * scale)) as [
    number,
    number,
  ];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const paint = (changes: Partial<View>): boolean => {
    if (!shown || !context || stage.value !== shown) return false;
    const frame = {
      width,
      height,
      scale,
      left: margin * scale,
      top: margin * scale,
      density: 1,
      cursor: undefined,
    };
    drawView(shown.game, canvas, { ...base, ...frame, ...changes });
    Object.assign(context, {
      globalCompositeOperation: "destination-over",
      fillStyle: base.dark ? "#12151f" : "#fff",
    });
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "source-over";
    return true;
  };
  return [canvas, paint];
}

export function png(): Promise<Blob | null> {
  const [canvas, paint] = easel(PNG);
  paint({});
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** `goesOn` gets the share that is done, and may cancel. So does a change of map. */
export async function gif(goesOn: (share: number) => boolean): Promise<Blob | null> {
  const [[canvas, paint], encoder, last] = [easel(GIF), GIFEncoder(), end.value];
  const steps = Math.min(MOST_FRAMES, last * FRAMES_PER_SECOND);
  for (let step = 0; step <= steps; step++) {
    await new Promise((resolve) => setTimeout(resolve));
    const time = steps && (last * step) / steps;
    if (
      !goesOn(step / (steps + 1)) ||
      !paint({ runnerTime: time, worldTime: time, follow: "best", preview: false })
    )
      return null;
    const { data = new Uint8ClampedArray() } =
      canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
    const palette = quantize(data, 64);
    encoder.writeFrame(applyPalette(data, palette), canvas.width, canvas.height, {
      palette,
      delay: step === steps ? LAST_FRAME_MS : FRAME_MS,
    });
  }
  encoder.finish();
  return new Blob([encoder.bytes()]);
}
