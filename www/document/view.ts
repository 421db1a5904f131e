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
  route: "",
};

const chosen = signal({ view: USUAL_VIEW, on: "" });
const documentId = computed(() => doc.value.id);
const isUntouched = computed(() => doc.value.borrowed);

/** A mistake is chosen for one document, and a player's route lasts until that is edited. The rest holds for all. */
export const view = computed((): View => {
  const { view, on } = chosen.value;
  if (!view.mistake && !view.route) return view;
  if (on !== documentId.value) return { ...view, mistake: "", route: "" };
  return isUntouched.value ? view : { ...view, route: "" };
});

export function changeView(changes: Partial<View>): void {
  chosen.value = { view: { ...view.peek(), ...changes }, on: doc.peek().id };
}
