// Runs that can be played in place of the fastest: the longest wait, and a valley's three legs.

import { computed, effect, signal } from "@preact/signals";
import { changeView, view } from "../../document/view";
import { lendClock, rewind, togglePlaying } from "../../playback/playback";
import { asked, liveKey } from "../../solution/inquiry";
import { isLost } from "../../solution/reason";
import { canExplain } from "./layers";

export type OtherRun = "wait" | "trip";

const hasWay = computed(() => canExplain.value && !isLost.value);
export const longestWait = asked(() => (hasWay.value ? (map) => map.ask("longestWait") : undefined));
export const trip = asked(() => (hasWay.value ? (map) => map.ask("trip") : undefined));

const choice = signal<{ run: OtherRun; mapKey: string | undefined } | undefined>(undefined);
export const otherRun = computed(() =>
  choice.value?.mapKey === liveKey.value && !view.value.showsSearch && !view.value.mistake
    ? choice.value?.run
    : undefined,
);
export const otherRoute = computed(() => {
  if (!otherRun.value) return undefined;
  return otherRun.value === "trip" ? trip.value : longestWait.value?.route;
});

export function toggleRun(run: OtherRun): void {
  choice.value = otherRun.peek() === run ? undefined : { run, mapKey: liveKey.peek() };
  changeView({ showsSearch: false, mistake: "" });
  rewind();
  if (otherRoute.peek()) togglePlaying();
}

/** Lends the clock to that run, until the returned function is called. */
export function followOtherRun(): () => void {
  const stop = effect(() => (otherRoute.value ? lendClock({ end: otherRoute.value.length }) : undefined));
  return () => {
    choice.value = undefined;
    stop();
  };
}
