// What the user is looking at in a trace. Names are kept, since the next trace has the same.

import { signal } from "@preact/signals";
import type { Chapter, TracedLayer } from "../../../engine/judge";
import type { Cell } from "../../../engine/wasm";

const USUAL_COLLECTIONS = 2;

export const chosenTable = signal<string | undefined>(undefined);
const switched = signal(new Map<string, boolean>());
export const chosenCell = signal<Cell | undefined>(undefined);
/** Whether the user has asked for the first wrong step of this trace. */
export const showsFinding = signal(false);

/** The first table is most often the map itself, so the last is shown until one is chosen. */
export const shownTable = ({ tables }: Chapter): TracedLayer | undefined =>
  tables.find(({ name }) => name === chosenTable.value) ?? tables.at(-1);

export const shownCollections = ({ collections }: Chapter): TracedLayer[] =>
  collections.filter(({ name }, place) => switched.value.get(name) ?? place < USUAL_COLLECTIONS);

export function showCollection(name: string, isShown: boolean): void {
  switched.value = new Map(switched.peek()).set(name, isShown);
}

export const shownLayers = (chapter: Chapter): TracedLayer[] =>
  [shownTable(chapter) ?? [], shownCollections(chapter)].flat();
