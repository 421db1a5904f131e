// The difference between two texts, in little more room than what differs.

/** At `at` in the earlier text, `removed` gave way to `inserted`. */
type Splice = [at: number, removed: string, inserted: string];

/** Splices in the order of the text. */
export type Patch = Splice[];

/** What a splice takes up besides its strings, in characters. */
const SPLICE_OVERHEAD = 32;
const BLOCK = 4096;

export const weight = (patch: Patch): number =>
  patch.reduce((sum, [, removed, inserted]) => sum + SPLICE_OVERHEAD + removed.length + inserted.length, 0);

/** A map changes in place, so lines are compared pair by pair, from the top or from the bottom. */
export function diff(before: string, after: string): Patch {
  // Texts of very unlike lengths share too little to be worth comparing and copying.
  if (Math.min(before.length, after.length) < Math.max(before.length, after.length) / 100)
    return [[0, before, after]];
  const [start, end] = sharedEnds(before, after);
  // Widened to whole lines, so that the pairs line up.
  const from = start === 0 ? 0 : before.lastIndexOf("\n", start - 1) + 1;
  const tail = before.length - (before.indexOf("\n", before.length - end) + 1 || before.length);
  const [old, next] = [before, after].map((text) => lines(text.slice(from, text.length - tail))) as [
    string[],
    string[],
  ];
  const whole: Patch = [
    [start, before.slice(start, before.length - end), after.slice(start, after.length - end)],
  ];
  const candidates = [whole, pairUp(old, next, from, false), pairUp(old, next, from, true)];
  const lightest = candidates.reduce((best, patch) => (weight(patch) < weight(best) ? patch : best));
  // A slice would keep the whole text that it was cut from alive.
  return structuredClone(lightest);
}

export function apply(text: string, patch: Patch): string {
  let [result, done] = ["", 0];
  for (const [at, removed, inserted] of patch) {
    result += text.slice(done, at) + inserted;
    done = at + removed.length;
  }
  return result + text.slice(done);
}

export function invert(patch: Patch): Patch {
  let shift = 0;
  return patch.map(([at, removed, inserted]) => {
    const splice: Splice = [at + shift, inserted, removed];
    shift += inserted.length - removed.length;
    return splice;
  });
}

/** How many characters two texts share at their start and, apart from those, at their end. */
export function sharedEnds(a: string, b: string): [start: number, end: number] {
  const run = (limit: number, part: (text: string, at: number, length: number) => string): number => {
    let at = 0;
    for (let length = BLOCK; length >= 1; length /= 8) {
      while (at + length <= limit && part(a, at, length) === part(b, at, length)) at += length;
    }
    return at;
  };
  const shortest = Math.min(a.length, b.length);
  const start = run(shortest, (text, at, length) => text.slice(at, at + length));
  return [
    start,
    run(shortest - start, (text, at, length) => text.slice(text.length - at - length, text.length - at)),
  ];
}

function lines(text: string): string[] {
  const found: string[] = [];
  for (let at = 0; at < text.length; at += found.at(-1)?.length ?? 1) {
    found.push(text.slice(at, text.indexOf("\n", at) + 1 || text.length));
  }
  return found;
}

function pairUp(old: string[], next: string[], from: number, fromBottom: boolean): Patch {
  const count = Math.max(old.length, next.length);
  const line = (all: string[], n: number): string => all[fromBottom ? n - count + all.length : n] ?? "";
  const patch: Patch = [];
  for (let n = 0, at = from; n < count; at += line(old, n).length, n++) {
    const [a, b] = [line(old, n), line(next, n)];
    if (a === b) continue;
    const [start, end] = sharedEnds(a, b);
    patch.push([at + start, a.slice(start, a.length - end), b.slice(start, b.length - end)]);
  }
  return patch;
}
