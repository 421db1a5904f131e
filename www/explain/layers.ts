import { computed, signal } from "@preact/signals";
import { mode } from "../app/mode";
import { type Layer, legend } from "../engine/wasm";
import { answer, isExplainable } from "../solution/answer";
import { stage } from "../solution/stage";

export const showReach = signal(false);
/** With no way out there is no route, and the reach is all there is to watch. */
export const mustShowReach = computed(() => answer.value?.seconds === null);

export const chosenLayer = signal<Layer | undefined>(undefined);
export const layer = computed(() =>
  mode.value === "watch" && isExplainable.value ? chosenLayer.value : undefined,
);

/** The last second and the colours of a layer that has numbers. */
export const scale = computed(() => {
  if (!stage.value || !layer.value || layer.value === "best") return undefined;
  const [ignition, arrival, colours] = legend(stage.value.game);
  return { latest: layer.value === "ignition" ? ignition : arrival, colours };
});
