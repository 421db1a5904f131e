// Drafts in IndexedDB. docs/links.md has the layout, which later releases must go on reading.

import { createStore, delMany, getMany, promisifyRequest } from "idb-keyval";
import type { Format } from "../engine/wasm";

const VERSION = 1;

/** All of a draft but its text, which may be too long to load for a list. */
export interface Label {
  version: number;
  id: string;
  /** The tab that wrote it. */
  tab: string;
  savedAt: number;
  title: string;
  width: number;
  height: number;
  format: Format | null;
  index: number;
  /** Drafts of the first release lack these. */
  isFormatImplied?: boolean;
  isFaulty?: boolean;
  cases?: number;
  length?: number;
}

const store = createStore("gridescape", "drafts");
const keysOf = (id: string): [string, string] => [`label:${id}`, `text:${id}`];

/** The labels that this version can read, latest first. */
export async function list(): Promise<Label[]> {
  const range = IDBKeyRange.bound("label:", "label;");
  const labels = await store("readonly", (drafts) => promisifyRequest<Label[]>(drafts.getAll(range)));
  return labels.filter((label) => label.version === VERSION).sort((a, b) => b.savedAt - a.savedAt);
}

export async function load(id: string): Promise<{ label: Label; text: string } | undefined> {
  const [label, text] = await getMany(keysOf(id), store);
  return label?.version === VERSION && typeof text === "string" ? { label, text } : undefined;
}

/** Writes a draft and returns its label, unless what is stored is not the version saved at `seenAt`. */
export function save(
  description: Omit<Label, "version">,
  text: string,
  seenAt: number | undefined,
): Promise<Label | undefined> {
  const label = { ...description, version: VERSION };
  const [labelKey, textKey] = keysOf(label.id);
  return store("readwrite", async (drafts) => {
    const stored = await promisifyRequest<Label | undefined>(drafts.get(labelKey));
    if (stored && stored.savedAt !== seenAt) return undefined;
    drafts.put(label, labelKey);
    drafts.put(text, textKey);
    await promisifyRequest(drafts.transaction);
    return label;
  });
}

export const remove = (id: string): Promise<void> => delMany(keysOf(id), store);
