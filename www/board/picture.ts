import { effect } from "@preact/signals";
import { drawView } from "../engine/wasm";
import { stage } from "../solution/stage";
import { viewport } from "./camera";
import { view } from "./view";

/** Repaints at most once a frame. Returns the function that stops it. */
export function keepPainted(canvas: HTMLCanvasElement): () => void {
  const measure = (): void => {
    viewport.value = { width: canvas.clientWidth, height: canvas.clientHeight, density: devicePixelRatio };
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  // Moving to another screen changes the density, but not the size.
  addEventListener("resize", measure);

  let frame = 0;
  const paint = (): void => {
    frame = 0;
    const { width, height } = view.value;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (stage.value) drawView(stage.value.game, canvas, view.value);
  };
  const stop = effect(() => {
    void [view.value, stage.value];
    frame ||= requestAnimationFrame(paint);
  });
  return () => {
    stop();
    observer.disconnect();
    removeEventListener("resize", measure);
    cancelAnimationFrame(frame);
  };
}
