// The address bar holds the current set, map or problem, and the tab's history entry holds its draft.

import { computed, effect } from "@preact/signals";
import { doc, keep } from "../document/document";
import { hidesPar, opened, PLAIN } from "../document/opening";
import { assignment, openProblem, request } from "../document/practice";
import { changeView, USUAL_VIEW, view } from "../document/view";
import { draftId, openDraft, tab } from "../drafts/drafts";
import { type Format, formatInfo, formatNamed, type LinkError } from "../engine/wasm";
import { t } from "../i18n/language";
import { addressWith, fragmentFor, isLightSet, type Linked, PROBLEM_PARAMETER } from "../share/links";
import { current, status } from "../solution/status";
import { openLink } from "../text/links";
import { announce } from "../ui/notices";
import { isAtFrontDoor, linkedView, MODES, modeName, switchMode } from "./modes";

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

const problems = computed(() => {
  const problem = request.value?.kind === "problem" ? request.value.problem : openProblem.value;
  return assignment.value.length > 0 || !problem ? assignment.value : [problem];
});

function write(): void {
  const made = fragment.peek();
  const map = made && fits(made) ? made : "";
  const mode = modeName.peek();
  try {
    history.replaceState(
      {
        draft: draftId.peek(),
        tab,
        mode,
        hidesPar: hidesPar.peek(),
        view: view.peek(),
        map: mode === "code" && map,
      },
      "",
      mode === "code" ? addressWith("", problems.peek()) : addressWith(map),
    );
  } catch {
    // The next change tries again.
  }
}

/** Opens what the tab's history entry or else its fragment names. Returns whether it did, or why not. */
export async function openFromAddress(hash: string): Promise<boolean | LinkError> {
  const { draft, mode, hidesPar, view, map } = history.state ?? {};
  if (typeof draft === "string" && (await openDraft(draft))) {
    if (hidesPar === true) opened.value = { id: doc.value.id, opening: { ...PLAIN, puzzle: true } };
    changeView({ ...USUAL_VIEW, ...view });
    void switchMode(MODES.find((name) => name === mode) ?? "watch");
    return true;
  }
  if (hash.length > 1) return openLink(hash) ?? true;
  return typeof map === "string" && map !== "" && (openLink(`#${map}`) ?? true);
}

/** Takes the problems that the address names, and says whether it names any. */
export function requestProblems(): boolean {
  const lists = new URLSearchParams(location.search).getAll(PROBLEM_PARAMETER);
  // A chat app may take the end of a sentence for part of the address.
  const names = lists.flatMap((list) => list.match(/[\p{L}\p{N}-]+/gu) ?? []);
  const isProblem = (format?: Format): format is Format => !!format && !!formatInfo(format)?.step;
  const known = [...new Set(names.map(formatNamed).filter(isProblem))];
  const unknown = names.filter((name) => !isProblem(formatNamed(name)));
  if (unknown.length > 0) announce(t.value.app.unknownProblem(unknown.join(", ").slice(0, 80)), "warning");
  if (known.length > 1) {
    assignment.value = known;
    // A reload stays on its problem. Only a link that has just been followed has no state.
    if (!history.state) request.value = { kind: "learn" };
  } else if (known[0]) request.value = { kind: "problem", problem: known[0] };
  return names.length > 0;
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
    if (!isHeld && doc.peek().borrowed) keep();
  });
  effect(() => {
    void fragment.value;
    // A reload must find the right draft, mode and view, so those do not wait.
    const entry = `${draftId.value} ${modeName.value} ${problems.value} ${JSON.stringify(view.value)}`;
    clearTimeout(timer);
    // Until a mode is chosen, the address must stay as it came.
    if (status.value === "stroke" || isAtFrontDoor.value) return;
    const now = (): void => {
      last = performance.now();
      written = entry;
      write();
    };
    timer = setTimeout(now, entry === written ? last + PAUSE_MS - performance.now() : 0);
  });
  // Back and Forward, between a problem and its map in Watch.
  addEventListener("popstate", ({ state }) => {
    clearTimeout(timer);
    if (state?.mode === "code") void switchMode("code");
    else if (state && modeName.peek() === "code") void openFromAddress(location.hash);
  });
  addEventListener("hashchange", async ({ newURL }) => {
    clearTimeout(timer);
    if (history.state?.mode === "code") return;
    const result = await openFromAddress(new URL(newURL).hash);
    tellIfBroken(result);
    if (result !== true) write();
  });
}
