import { computed, signal } from "@preact/signals";
import type { Layer } from "../../engine/wasm";
import { course } from "../../solution/answers";
import { asked } from "../../solution/inquiry";
import { isExplained } from "../../solution/reason";

export const showReach = signal(false);
export const chosenLayer = signal<Layer | undefined>(undefined);

/** Explanations wait for the route, so that they never hold it up. */
export const canExplain = computed(() => course.value !== undefined && isExplained.value);

export const layer = asked(() => {
  const kind = chosenLayer.value;
  if (!kind || !canExplain.value) return undefined;
  return async (map) => {
    const numbers = await map.ask("layer", kind);
    return { kind, numbers, latest: numbers.at(-1) ?? 0 };
  };
});
