// The program's variables after any step of a recorded run.

import type { Change, Item, TraceStep } from "../../../engine/judge";

export interface Table {
  /** By index. A written one has changed since the table was made. */
  values: Map<string, { value: string; isWritten: boolean }>;
  lastWritten?: number[];
}

export interface Variables {
  tables: Map<string, Table>;
  collections: Map<string, { items: Item[]; isSet: boolean }>;
}

/** Returns the items that leave. */
export function apply({ tables, collections }: Variables, change: Change): Item[] {
  const { name } = change;
  if (change.kind === "read") return [];
  if (change.kind === "queued") {
    const items = collections.get(name)?.items ?? [];
    const removed = new Set(change.removed);
    const staying = items.filter((_, n) => !removed.has(n));
    collections.set(name, { items: [...staying, ...change.added], isSet: change.isSet });
    return items.filter((_, n) => removed.has(n));
  }
  const isWritten = change.kind === "written";
  const table: Table = (isWritten && tables.get(name)) || { values: new Map() };
  tables.set(name, table);
  for (const [index, value] of change.cells) table.values.set(`${index}`, { value, isWritten });
  if (isWritten) table.lastWritten = change.cells.at(-1)?.[0];
  return [];
}

export function variablesAt(steps: TraceStep[], last: number): Variables {
  const variables: Variables = { tables: new Map(), collections: new Map() };
  for (const { changes } of steps.slice(0, last + 1)) for (const change of changes) apply(variables, change);
  return variables;
}
