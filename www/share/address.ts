// The address bar holds the current map, and the tab's history entry holds its draft.

import { effect, untracked } from "@preact/signals";
import { MODES, mode } from "../app/mode";
import { announce } from "../app/notices";
import { draftId, openDraft, tab } from "../drafts/drafts";
import { Lane } from "../engine/lane";
import { t } from "../i18n/language";
import { hidesPar } from "../puzzle/play";
import { span } from "../solution/stage";
import { addressWith, currentOpening, makeFragment, openLink } from "./links";

const LONGEST_FRAGMENT = 8000;
/** Safari allows a hundred changes of address in ten seconds. */
const PAUSE_MS = 500;

const lane = new Lane();

function write(fragment: string): void {
  try {
    history.replaceState(
      { draft: draftId.peek(), tab, mode: mode.peek(), hidesPar: hidesPar.peek() },
      "",
      addressWith(fragment.length > LONGEST_FRAGMENT ? "" : fragment),
    );
  } catch {
    // The next change tries again.
  }
}

function update(): void {
  const fragment = makeFragment(currentOpening(), lane);
  write(typeof fragment === "string" ? fragment : "");
  if (typeof fragment !== "string")
    fragment.then(
      (late) => late && write(late),
      () => undefined,
    );
}

/** Opens what the tab's history entry or else its fragment names, and says whether there was any. */
export async function openFromAddress(fragment: string): Promise<boolean> {
  const draft: unknown = history.state?.draft;
  const kept = {
    mode: MODES.find((name) => name === history.state?.mode),
    hidesPar: history.state?.hidesPar === true,
  };
  if (typeof draft === "string" && (await openDraft(draft))) {
    [mode.value, hidesPar.value] = [kept.mode ?? "watch", kept.hidesPar];
    return true;
  }
  return (
    fragment.length > 1 &&
    openLink(fragment, (message) => announce(`${message} ${t.value.share.instead}`, "alert"))
  );
}

export function followAddress(): void {
  let [last, timer, written] = [-Infinity, 0, ""];
  effect(() => {
    void span.value;
    // A reload must find the right draft and mode, so those do not wait.
    const wait = `${draftId.value} ${mode.value}` === written ? last + PAUSE_MS - performance.now() : 0;
    const now = (): void => {
      [last, written] = [performance.now(), `${draftId.peek()} ${mode.peek()}`];
      untracked(update);
    };
    clearTimeout(timer);
    if (wait > 0) timer = setTimeout(now, wait);
    else now();
  });
  addEventListener("hashchange", async ({ newURL }) => {
    clearTimeout(timer);
    if (!(await openFromAddress(new URL(newURL).hash))) update();
  });
}
