import { batch } from "@preact/signals";
import { embedded, mode } from "../app/mode";
import { announce } from "../app/notices";
import { doc, replace } from "../document/document";
import type { Lane } from "../engine/lane";
import { type LinkError, linkFragment, type OpenedLink, type Opening, readLink } from "../engine/wasm";
import { t } from "../i18n/language";
import { openAt } from "../playback/playback";
import { hidesPar } from "../puzzle/play";
import { linesOf, span, stage } from "../solution/stage";

/** Compressing more cells than this would drop frames. */
const LARGEST_INSTANT_LINK = 100_000;

export const PLAIN: Opening = { second: 0, puzzle: false, embedded: false };

/** A puzzle stays one when its address is passed on. */
export const currentOpening = (): Opening => ({ ...PLAIN, puzzle: mode.value === "puzzle" });

/** The fragment for the map on the board: at once if it is small, and else from `lane`. */
export function makeFragment(opening: Opening, lane: Lane): string | Promise<string | undefined> {
  const [shown, lines] = [stage.peek(), linesOf(span.peek())];
  if (!shown) return "";
  if (lines.length > LARGEST_INSTANT_LINK)
    return lane.run((jobs) => jobs.link(lines, shown.facts.format, opening));
  lane.cancel();
  return linkFragment(shown.game, opening);
}

export const addressWith = (fragment: string): string =>
  location.href.replace(/#.*|$/, fragment && `#${fragment}`);

/** Opens a link as a new document, and says whether it could. `onError` tells the user why not. */
export function openLink(
  address: string,
  onError: (message: string) => void = (message) => announce(message, "alert"),
): boolean {
  let link: OpenedLink;
  try {
    link = readLink(address);
  } catch (thrown) {
    onError(t.value.share.broken[(thrown as { detail: LinkError }).detail]);
    return false;
  }
  const isFirst = doc.value.id === "";
  batch(() => {
    replace(link.text, { format: link.format ?? undefined, borrowed: true });
    openAt(link.opening.puzzle ? 0 : link.opening.second);
    // Pasted into a page that is in use, such a link is an ordinary one.
    embedded.value ||= link.opening.embedded && isFirst;
    hidesPar.value = link.opening.puzzle;
    if (link.opening.puzzle) mode.value = "puzzle";
    else if (mode.value !== "edit") mode.value = "watch";
  });
  return true;
}
