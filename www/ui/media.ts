import { type ReadonlySignal, signal } from "@preact/signals";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => {
    state.value = list.matches;
  });
  return state;
}

export const prefersDark = matches("(prefers-color-scheme: dark)");
export const prefersStillness = matches("(prefers-reduced-motion: reduce)");
export const isNarrow = matches("(width < 600px)");
