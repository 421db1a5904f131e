// The address bar holds the current set or map, and the tab's history entry holds its draft.

import { computed, effect } from "@preact/signals";
import { doc } from "../document/document";
import { hidesPar, opened, PLAIN } from "../document/opening";
import { changeView, USUAL_VIEW, view } from "../document/view";
import { draftId, openDraft, tab } from "../drafts/drafts";
import type { LinkError } from "../engine/wasm";
import { t } from "../i18n/language";
import { addressWith, fragmentFor, isLightSet, type Linked } from "../share/links";
import { current, status } from "../solution/status";
import { openLink } from "../text/links";
import { announce } from "../ui/notices";
import { linkedView, MODES, modeName, switchMode } from "./modes";

const LONGEST_FRAGMENT = 8000;
/** Safari allows a hundred changes of address in ten seconds. */
const PAUSE_MS = 500;

/** A puzzle stays one when its address is passed on. */
const linked = (index = 0): Linked => ({
  opening: { ...PLAIN, puzzle: modeName.value === "puzzle", case: index },
  view: linkedView.value,
});
const mapFragment = fragmentFor(linked);
const setFragment = fragmentFor(() => {
  const staged = current.value;
  return staged && staged.cases.length > 1 && isLightSet(staged)
    ? { ...linked(staged.index), isSet: true }
    : undefined;
});
const fits = (made?: string): boolean => !!made && made.length <= LONGEST_FRAGMENT;

export const fragment = computed(() => (fits(setFragment.value) ? setFragment.value : mapFragment.value));

function write(): void {
  const made = fragment.peek() ?? "";
  try {
    history.replaceState(
      { draft: draftId.peek(), tab, mode: modeName.peek(), hidesPar: hidesPar.peek(), view: view.peek() },
      "",
      addressWith(fits(made) ? made : ""),
    );
  } catch {
    // The next change tries again.
  }
}

/** Opens what the tab's history entry or else its fragment names. Returns whether it did, or why not. */
export async function openFromAddress(hash: string): Promise<boolean | LinkError> {
  const { draft, mode, hidesPar, view } = history.state ?? {};
  if (typeof draft === "string" && (await openDraft(draft))) {
    if (hidesPar === true) opened.value = { id: doc.value.id, opening: { ...PLAIN, puzzle: true } };
    changeView({ ...USUAL_VIEW, ...view });
    void switchMode(MODES.find((name) => name === mode) ?? "watch");
    return true;
  }
  return hash.length > 1 && (openLink(hash) ?? true);
}

export function tellIfBroken(result: boolean | LinkError): void {
  const words = t.value.share;
  if (typeof result === "string") announce(`${words.broken[result]} ${words.instead}`, "alert");
}

export function followAddress(): void {
  let last = -Infinity;
  let timer = 0;
  let written = "";
  // A reload could not get such a document back from the address, so it needs a draft.
  effect(() => {
    const hasOthers = (current.value?.cases.length ?? 0) > 1;
    const whole = hasOthers ? setFragment.value : mapFragment.value;
    const isHeld =
      whole === undefined ? !(hasOthers && current.value && !isLightSet(current.value)) : fits(whole);
    if (!isHeld && doc.peek().borrowed) doc.value = { ...doc.peek(), borrowed: false };
  });
  effect(() => {
    void fragment.value;
    // A reload must find the right draft, mode and view, so those do not wait.
    const entry = `${draftId.value} ${modeName.value} ${JSON.stringify(view.value)}`;
    clearTimeout(timer);
    if (status.value === "stroke") return;
    const now = (): void => {
      last = performance.now();
      written = entry;
      write();
    };
    timer = setTimeout(now, entry === written ? last + PAUSE_MS - performance.now() : 0);
  });
  addEventListener("hashchange", async ({ newURL }) => {
    clearTimeout(timer);
    const result = await openFromAddress(new URL(newURL).hash);
    tellIfBroken(result);
    if (result !== true) write();
  });
}
