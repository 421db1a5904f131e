// The address bar holds the current map, and the tab's history entry holds its draft.

import { effect, untracked } from "@preact/signals";
import { announce } from "../app/notices";
import { draftId, openDraft, tab } from "../drafts/drafts";
import { Lane } from "../engine/lane";
import { t } from "../i18n/language";
import { span } from "../solution/stage";
import { addressWith, makeFragment, openLink, PLAIN } from "./links";

const LONGEST_FRAGMENT = 8000;
/** Safari allows a hundred changes of address in ten seconds. */
const PAUSE_MS = 500;

const lane = new Lane();

function write(fragment: string): void {
  try {
    history.replaceState(
      { draft: draftId.peek(), tab },
      "",
      addressWith(fragment.length > LONGEST_FRAGMENT ? "" : fragment),
    );
  } catch {
    // The next change tries again.
  }
}

function update(): void {
  const fragment = makeFragment(PLAIN, lane);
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
  if (typeof draft === "string" && (await openDraft(draft))) return true;
  return (
    fragment.length > 1 &&
    openLink(fragment, (message) => announce(`${message} ${t.value.share.instead}`, "alert"))
  );
}

export function followAddress(): void {
  let [last, timer, written] = [-Infinity, 0, ""];
  effect(() => {
    void span.value;
    // A reload must find the right draft, so a new one does not wait.
    const wait = draftId.value === written ? last + PAUSE_MS - performance.now() : 0;
    const now = (): void => {
      [last, written] = [performance.now(), draftId.peek()];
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
