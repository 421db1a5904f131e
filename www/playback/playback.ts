// The clock. `second` is where the controls stand, and `time` is the picture, which glides to it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { doc } from "../document/document";
import { opened } from "../document/opening";
import { view } from "../document/view";
import type { Look } from "../engine/wasm";
import { course } from "../solution/answers";
import { stage } from "../solution/stage";
import { prefersStillness } from "../ui/media";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const SECONDS_PER_SECOND = 2.5;
/** At normal speed, no timeline takes longer than this to watch. */
const LONGEST_WATCH = 30;
/** Steps are to be read, so they may take longer. */
const LONGEST_STEPPING = 300;
const GLIDE_PER_SECOND = 6;
const REST_BETWEEN_LOOPS = 1.5;

export const second = signal(0);
export const time = signal(0);
export const playing = signal(false);
/** Whether a step is half a second: the runner's move, or the world's. */
export const byHalves = signal(false);
export const speed = signal(1);

/** What has the clock in place of the document's best route. */
export interface Guest {
  end: number;
  /** With this, the clock counts steps, and this says what one is of. */
  describeStep?: (step: number) => string;
  /** A moment to mark on the slider. */
  mark?: number;
  /** What spreads on its map, which decides what its time is counted in. */
  spread?: Look | null;
}

const guests = signal<Guest[]>([]);
export const guest = computed(() => guests.value.at(-1));
const knownEnd = computed(() => guest.value?.end ?? course.value?.end);
export const end = computed(() => knownEnd.value ?? 0);
export const isStepped = computed(() => !!guest.value?.describeStep);
export const isHalved = computed(() => byHalves.value && !isStepped.value);

/** Returns the function that takes it back. */
export function lendClock(to: Guest): () => void {
  guests.value = [...guests.peek(), to];
  return () => {
    guests.value = guests.peek().filter((other) => other !== to);
  };
}

/** An example repeats until the user takes over. */
let loops = false;
let rested = 0;
/** Where playing stops, if that is before the end. */
let lastPlayed = Infinity;

export const seek = (to: number): void => glideTo(Math.max(0, Math.min(to, end.value)));

/** Unlike `seek`, it goes past the answer, as a player may. */
export function glideTo(target: number): void {
  batch(() => {
    playing.value = false;
    second.value = target;
    if (Math.abs(target - time.value) > 1.5 || prefersStillness.value) time.value = target;
  });
}

export function rewind(): void {
  playing.value = false;
  second.value = time.value = 0;
}

export const stepBy = (steps: number): void =>
  seek(
    isHalved.value
      ? second.value + steps / 2
      : steps > 0
        ? Math.floor(second.value) + steps
        : Math.ceil(second.value) + steps,
  );

export function togglePlaying(): void {
  loops = false;
  lastPlayed = Infinity;
  if (playing.value) {
    seek(second.value);
    return;
  }
  if (second.value >= end.value) second.value = time.value = 0;
  playing.value = true;
}

/** Plays from the start, and rests at `moment`. */
export function playTo(moment: number): void {
  loops = false;
  lastPlayed = moment;
  batch(() => {
    second.value = time.value = prefersStillness.value ? moment : 0;
    playing.value = !prefersStillness.value;
  });
}

export function autoplay(): void {
  loops = true;
  lastPlayed = Infinity;
  rested = 0;
  batch(() => {
    second.value = time.value = 0;
    playing.value = !prefersStillness.value;
  });
}

export function changeSpeed(notches: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + notches] ?? speed.value;
}

function advance(elapsed: number): void {
  if (!playing.value) {
    const gap = second.value - time.value;
    const stride = elapsed * GLIDE_PER_SECOND;
    time.value = Math.abs(gap) <= stride ? second.value : time.value + Math.sign(gap) * stride;
    return;
  }
  if (knownEnd.value === undefined) return;
  const last = Math.min(end.value, lastPlayed);
  if (time.value < last) {
    const longest = isStepped.value ? LONGEST_STEPPING : LONGEST_WATCH;
    const rate = Math.max(SECONDS_PER_SECOND, end.value / longest) * speed.value;
    time.value = Math.min(last, time.value + elapsed * rate);
    second.value = Math.floor(time.value);
  } else if (!loops) {
    playing.value = false;
  } else {
    rested += elapsed;
    if (rested > REST_BETWEEN_LOOPS) autoplay();
  }
}

export function runClock(): void {
  const origin = computed(() => stage.value?.origin);
  effect(() => {
    void origin.value;
    untracked(rewind);
  });
  effect(() => {
    if (!isHalved.value && !Number.isInteger(second.value)) untracked(() => seek(Math.floor(second.value)));
  });
  // A link's second has to wait until its map is solved, and its search or mistake is there.
  let awaited = opened.peek();
  effect(() => {
    awaited = opened.value;
    if (awaited) untracked(rewind);
  });
  effect(() => {
    const isReady = view.value.showsSearch || view.value.mistake ? guest.value : course.value;
    if (!opened.value || !isReady || awaited?.id !== doc.value.id) return;
    time.value = second.value = awaited.opening.puzzle ? 0 : Math.min(awaited.opening.second, end.value);
    awaited = undefined;
  });
  const isMoving = computed(() => playing.value || time.value !== second.value);
  effect(() => {
    if (!isMoving.value) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      // A tab that was hidden goes on from where it was.
      const elapsed = Math.max(0, Math.min((now - last) / 1000, 0.1));
      last = now;
      batch(() => advance(elapsed));
    });
    return () => cancelAnimationFrame(frame);
  });
}
