import { computed, effect, untracked } from "@preact/signals";
import { fitToView } from "../board/camera";
import { pointAt } from "../board/cursor";
import { scrollToBoard } from "../board/scroll";
import { doc, replace } from "../document/document";
import { embedded, opened } from "../document/opening";
import { view } from "../document/view";
import { keepSaved, openLatestDraft } from "../drafts/drafts";
import { remembersMoreThan } from "../engine/preferences";
import { LANGUAGE_KEY } from "../i18n/language";
import { demo } from "../library/demo";
import { followLanguage } from "../library/translate";
import { autoplay, runClock } from "../playback/playback";
import { followBoard } from "../solution/analysis";
import { followCases } from "../solution/answers";
import { followText } from "../solution/reading";
import { followReading } from "../solution/stage";
import { acceptDroppedFiles } from "../text/files";
import { acceptPastesAnywhere } from "../text/pasting";
import { listenToKeys } from "../ui/keys";
import { dismissAll } from "../ui/notices";
import { followAddress, openFromAddress, requestProblems, tellIfBroken } from "./address";
import { isAtFrontDoor, lastMode, mode, modeName, switchMode } from "./modes";
import { workOffline } from "./updates";

/** Connects the page's state, and opens the first map. */
export async function start(): Promise<void> {
  followText();
  followReading();
  followBoard();
  followCases();
  followLinks();
  resetViewForOtherMaps();
  followLanguage(demo);
  runClock();
  listenToKeys();
  const isReturning = remembersMoreThan(LANGUAGE_KEY);
  const endedIn = lastMode();
  const result = await openFromAddress(location.hash);
  const hasMap = result === true || (await openLatestDraft());
  if (!hasMap) {
    replace(demo.value, { borrowed: true });
    autoplay();
  }
  if (embedded.value) return;
  if (!location.hash && (requestProblems() || (result === false && endedIn === "code")))
    void switchMode("code");
  else if (!hasMap && result === false && endedIn === "puzzle") void switchMode("puzzle");
  else if (!hasMap && !isReturning && result === false) showFrontDoor();
  followNewMaps();
  showMapsOpenedWhileCodeLoads();
  tellIfBroken(result);
  acceptDroppedFiles();
  acceptPastesAnywhere();
  keepSaved();
  followAddress();
  // The page works without it.
  workOffline().catch(() => undefined);
}

/** It stays until a mode is chosen, or another map is opened. */
function showFrontDoor(): void {
  const { id } = doc.value;
  isAtFrontDoor.value = true;
  effect(() => void (isAtFrontDoor.value && doc.value.id !== id && untracked(() => switchMode("watch"))));
}

function followLinks(): void {
  effect(() => {
    const isPuzzle = opened.value?.opening.puzzle;
    const { showsSearch, mistake, route } = view.peek();
    const staysInEdit = modeName.peek() === "edit" && !showsSearch && !mistake && !route;
    if (isPuzzle !== undefined && (isPuzzle || !staysInEdit))
      void untracked(() => switchMode(isPuzzle ? "puzzle" : "watch"));
  });
}

/** Code has a board of its own, so such a map would be out of sight. Once loaded, Code sees to that itself. */
function showMapsOpenedWhileCodeLoads(): void {
  let last = doc.peek().id;
  doc.subscribe(({ id }) => {
    if (id !== last && modeName.peek() === "code" && !mode.peek()) void switchMode("watch");
    last = id;
  });
}

const place = computed(() => `${doc.value.id} ${doc.value.index}`);

function resetViewForOtherMaps(): void {
  place.subscribe(() => {
    pointAt(undefined);
    fitToView();
  });
}

/** Another map ends the alerts about the last, and it or another case brings the board into view. */
function followNewMaps(): void {
  const id = computed(() => doc.value.id);
  id.subscribe(() => dismissAll("alert"));
  place.subscribe(() => {
    // Scrolling would take a field from under the user's fingers.
    if (!document.activeElement?.matches("textarea, input:read-write")) scrollToBoard();
  });
}
