// What is turned on over the board. Links, embeds and pictures keep it.

import { computed, signal } from "@preact/signals";
import type { View } from "../engine/wasm";
import { doc } from "./document";

export const USUAL_VIEW: View = {
  layer: null,
  hidesRoute: false,
  hasAxes: false,
  followsClock: false,
  showsSearch: false,
  mistake: "",
};

const chosen = signal({ view: USUAL_VIEW, on: "" });
const documentId = computed(() => doc.value.id);

/** A mistake is chosen for one document, and the rest holds for all. */
export const view = computed((): View => {
  const { view, on } = chosen.value;
  return on === documentId.value || !view.mistake ? view : { ...view, mistake: "" };
});

export function changeView(changes: Partial<View>): void {
  chosen.value = { view: { ...view.peek(), ...changes }, on: doc.peek().id };
}
