// The longest wait, and the run that makes it.

import { computed, effect, signal } from "@preact/signals";
import { guestEnd, rewind, togglePlaying } from "../../playback/playback";
import { asked, liveKey } from "../../solution/inquiry";
import { isLost } from "../../solution/reason";
import { canExplain } from "./layers";

export const longestWait = asked(() =>
  canExplain.value && !isLost.value ? (map) => map.ask("longestWait") : undefined,
);

/** The map whose wait is being shown. */
const shownFor = signal<string | undefined>(undefined);
export const waitingRoute = computed(() =>
  shownFor.value !== undefined && shownFor.value === liveKey.value ? longestWait.value?.route : undefined,
);

export function toggleWait(): void {
  shownFor.value = waitingRoute.peek() ? undefined : liveKey.peek();
  rewind();
  if (waitingRoute.peek()) togglePlaying();
}

/** Lends the clock to that run, until the returned function is called. */
export function followWait(): () => void {
  const stop = effect(() => {
    guestEnd.value = waitingRoute.value?.length;
  });
  return () => {
    shownFor.value = undefined;
    stop();
  };
}
