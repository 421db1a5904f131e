// The map on this mode's board. It is not the document, so looking at it costs the user no map.

import { computed, effect, untracked } from "@preact/signals";
import { doc, replace, showCase } from "../../../document/document";
import { showPlainly } from "../../../document/opening";
import type { Format } from "../../../engine/wasm";
import type { Exhibit } from "../../../engine/workshop";
import { finding, judged, lesson } from "../session";

interface Shown {
  exhibit: Exhibit;
  input: string;
  problem: Format;
  /** Which case of the input it is. */
  index: number;
}

export const shown = computed((): Shown | undefined => {
  if (lesson.value) return { ...lesson.value, index: lesson.value.case };
  const { exhibit, input = "", case: index = 0 } = finding.value ?? {};
  return exhibit && judged.value
    ? { exhibit, input, index, problem: judged.value.program.problem }
    : undefined;
});

export function adoptMap(): void {
  const map = shown.peek();
  if (!map) return;
  if (map.input !== doc.peek().text)
    replace(map.input, { format: map.problem, isFormatImplied: true, borrowed: true });
  showCase(map.index);
}

export function openInWatch(): void {
  adoptMap();
  showPlainly();
}

/** An example or a draft that is opened here would be out of sight. Returns the function that stops it. */
export function leaveForOtherMaps(): () => void {
  const first = doc.peek().text;
  const text = computed(() => doc.value.text);
  return effect(() => {
    if (text.value !== first && text.value !== shown.peek()?.input) untracked(showPlainly);
  });
}
