// What the board shows, and keeping the canvas up to date with it.

import { computed, effect, signal } from "@preact/signals";
import { prefersDark } from "../app/media";
import { mode } from "../app/mode";
import { drawView, type View } from "../engine/wasm";
import { time } from "../playback/playback";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";
import { camera, viewport } from "./camera";
import { cursor } from "./cursor";

export const showReach = signal(false);
/** With no way out there is no route, and the reach is all there is to watch. */
export const mustShowReach = computed(() => answer.value?.seconds === null);

const view = computed((): View => {
  const [{ width, height, density }, { x, y, scale }] = [viewport.value, camera.value];
  const isSolved = answer.value !== undefined;
  return {
    width: Math.round(width * density),
    height: Math.round(height * density),
    left: x * density,
    top: y * density,
    scale: scale * density,
    density,
    dark: prefersDark.value,
    runnerTime: isSolved ? time.value : 0,
    worldTime: isSolved ? time.value : 0,
    follow: isSolved ? "best" : "played",
    showRoute: isSolved,
    showReach: (mode.value === "watch" && showReach.value) || mustShowReach.value,
    cursor: cursor.value,
  };
});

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
