import type { JSX } from "preact";
import type { Cell } from "../../engine/wasm";
import type { Note } from "./figure";

const LISTED = 60;

export interface Queue {
  name: string;
  colour: string;
  /** The front first. A hollow one belongs to the next second. */
  entries: { cell: Cell | undefined; text: string; isHollow?: boolean }[];
  /** A set has no order to number. */
  isSet?: boolean;
}

export function Queues({ queues }: { queues: Queue[] }): JSX.Element {
  return (
    <div class="queues">
      {queues.map(({ name, colour, entries }) => [
        <strong key="name" style={{ color: colour }}>
          {name}
        </strong>,
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ol key="list" aria-label={name} tabIndex={0} style={{ "--colour": colour }}>
          {entries.slice(0, LISTED).map(({ text, isHollow }, place) => (
            <li key={place} class={isHollow ? "hollow" : undefined}>
              {text}
            </li>
          ))}
          {entries.length > LISTED && <li class="hollow">{`+${entries.length - LISTED}`}</li>}
        </ol>,
      ])}
    </div>
  );
}

export const queueLine = ({ name, entries }: Queue): string =>
  `${name}: ${entries.map(({ text }) => text).join("  ")}`;

const CORNERS: [number, number][] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

/** Each entry's place on the board. It has the middle of its cell, unless that is taken. */
export function badges(queues: Queue[], isTaken: (cell: Cell) => boolean): Note[] {
  const placed = queues.flatMap(({ colour, entries, isSet }) =>
    entries.flatMap(({ cell, isHollow }, place) =>
      cell ? [{ kind: "badge" as const, cell, colour, isHollow, text: isSet ? "" : `${place + 1}` }] : [],
    ),
  );
  const sharing = new Map<string, typeof placed>();
  for (const badge of placed) {
    const key = `${badge.cell.row} ${badge.cell.col}`;
    sharing.set(key, [...(sharing.get(key) ?? []), badge].slice(0, CORNERS.length));
  }
  return [...sharing.values()].flatMap((all) =>
    all.map((badge, n) => ({
      ...badge,
      slot: all.length > 1 || isTaken(badge.cell) ? CORNERS[n] : undefined,
    })),
  );
}
