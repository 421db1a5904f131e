// What the board shows in each mode.

import { computed } from "@preact/signals";
import { prefersDark } from "../app/media";
import { mode } from "../app/mode";
import { differences } from "../debug/table";
import type { Cell, View } from "../engine/wasm";
import { layer, mustShowReach, scale, showReach } from "../explain/layers";
import { reason } from "../explain/reason";
import { byHalves, time } from "../playback/playback";
import { hintedCell, showsBest, showsPreview, standing } from "../puzzle/play";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";
import { camera, viewport } from "./camera";
import { cursor } from "./cursor";

/** The runner's clock and the world's. Apart, each has half of every second. */
function clocks(areApart: boolean): Pick<View, "runnerTime" | "worldTime"> {
  const [whole, part] = [Math.floor(time.value), time.value % 1];
  if (!areApart) return { runnerTime: time.value, worldTime: time.value };
  return { runnerTime: whole + Math.min(1, 2 * part), worldTime: whole + Math.max(0, 2 * part - 1) };
}

const MOST_MARKS = 500;

function marks(): Cell[] {
  if (mode.value === "debug") return differences.value?.slice(0, MOST_MARKS).map(({ cell }) => cell) ?? [];
  return mode.value === "watch" && reason.value && "missed" in reason.value ? [reason.value.missed] : [];
}

function contents(): Partial<View> {
  // Anything more would make the page solve the map itself.
  if (!answer.value) return { cursor: cursor.value };
  if (mode.value === "puzzle") {
    const status = standing.value?.status;
    return {
      ...clocks(true),
      showRoute: showsBest.value || status === "escaped",
      preview: showsPreview.value && status === "running",
      marks: hintedCell.value ? [hintedCell.value] : [],
    };
  }
  return {
    ...clocks(byHalves.value),
    follow: "best",
    showRoute: true,
    showReach: (mode.value === "watch" && showReach.value) || mustShowReach.value,
    layer: layer.value,
    latest: scale.value?.latest ?? 0,
    cursor: cursor.value,
    marks: marks(),
  };
}

export const view = computed((): View => {
  const [{ width, height, density }, { x, y, scale }] = [viewport.value, camera.value];
  return {
    width: Math.round(width * density),
    height: Math.round(height * density),
    left: x * density,
    top: y * density,
    scale: scale * density,
    density,
    cells: (stage.value?.facts.size.width ?? 0) * (stage.value?.facts.size.height ?? 0),
    dark: prefersDark.value,
    runnerTime: 0,
    worldTime: 0,
    follow: "played",
    showRoute: false,
    showReach: false,
    preview: false,
    layer: undefined,
    latest: 0,
    cursor: undefined,
    marks: [],
    ...contents(),
  };
});
