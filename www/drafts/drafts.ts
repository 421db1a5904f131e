// Keeps the document saved, without ever writing over what another tab has.

import { computed, effect, signal } from "@preact/signals";
import { announce } from "../app/notices";
import { type Document, doc, newId, replace } from "../document/document";
import { t } from "../i18n/language";
import { span, stage } from "../solution/stage";
import { leaveEntry, restoreEntry } from "./entry";
import { list, load, save } from "./store";

/** A borrowed map longer than this may not fit the address bar, so it needs a draft after all. */
const LONGEST_BORROWED = 4000;
/** Longer texts are saved once the user pauses, and are left out of the parting copy. */
const LONGEST_EAGER = 1_200_000;
const PAUSE_MS = 1000;
const PARTING_KEY = "gridescape.parting";

export const tab: string = restoreEntry()?.tab ?? newId();

/** The drafts that this tab went on with under a new id, because another tab had the old one. */
const forks = signal<Record<string, string>>({});
export const draftId = computed(() => forks.value[doc.value.id] ?? doc.value.id);

/** Each draft as this tab last read or wrote it. */
const seen = new Map<string, { savedAt: number; content?: Document; isLabelled: boolean }>();
let saving = Promise.resolve();
let hasWarned = false;

async function write(content: Document): Promise<void> {
  const id = forks.peek()[content.id] ?? content.id;
  const { text, format, index } = content;
  // The board may still show the map before, or the last that could be read.
  const [known, facts] = [seen.get(id), span.peek().text === text ? stage.peek()?.facts : undefined];
  const isSame =
    known?.content?.text === text && known.content.format === format && known.content.index === index;
  if (isSame && (known.isLabelled || !facts)) return;
  const { width = 0, height = 0 } = facts?.size ?? {};
  const label = {
    id,
    tab,
    savedAt: Date.now(),
    title: facts?.title ?? "",
    width,
    height,
    format: format ?? null,
    index,
  };
  if (await save(label, text, (stored) => stored.tab === tab && stored.savedAt === known?.savedAt)) {
    for (const other of seen.values()) other.content = undefined;
    seen.set(id, { savedAt: label.savedAt, content, isLabelled: width > 0 });
  } else {
    forks.value = { ...forks.peek(), [content.id]: newId() };
    await write(content);
  }
}

function enqueue(content: Document): void {
  const warn = (): void => {
    if (!hasWarned) announce(t.value.drafts.notSaved, "alert");
    hasWarned = true;
  };
  saving = saving.then(() => write(content)).catch(warn);
}

export function keepSaved(): void {
  let waiting: { content: Document; timer: number } | undefined;
  effect(() => {
    const content = doc.value;
    void span.value;
    clearTimeout(waiting?.timer);
    if (waiting && waiting.content.id !== content.id) enqueue(waiting.content);
    waiting = undefined;
    if (!content.text.trim() || (content.borrowed && content.text.length <= LONGEST_BORROWED)) return;
    if (content.text.length <= LONGEST_EAGER) enqueue(content);
    else waiting = { content, timer: setTimeout(enqueue, PAUSE_MS, content) };
  });
  // Back from the browser's cache, the tab goes on from what it has in memory.
  addEventListener("pageshow", (event) => event.persisted && takePartingCopy(""));
  // A reload can overtake the database, but not this.
  addEventListener("pagehide", () => {
    try {
      sessionStorage.removeItem(PARTING_KEY);
      leaveEntry();
      if (doc.value.text.length <= LONGEST_EAGER)
        sessionStorage.setItem(PARTING_KEY, JSON.stringify({ ...doc.value, id: draftId.value }));
    } catch {
      // The database has all but the last moment.
    }
  });
}

function takePartingCopy(id: string): Document | undefined {
  try {
    const copy: Document | null = JSON.parse(sessionStorage.getItem(PARTING_KEY) ?? "null");
    sessionStorage.removeItem(PARTING_KEY);
    return copy?.id === id ? copy : undefined;
  } catch {
    return undefined;
  }
}

/** Opens a draft, and says whether there was one. */
export async function openDraft(id: string): Promise<boolean> {
  const parting = takePartingCopy(id);
  const stored = await saving.then(() => load(id)).catch(() => undefined);
  const saved = stored && {
    id,
    text: stored.text,
    format: stored.label.format ?? undefined,
    index: stored.label.index,
  };
  if (stored)
    seen.set(id, { savedAt: stored.label.savedAt, content: saved, isLabelled: stored.label.width > 0 });
  const content = parting ?? saved;
  if (!content) return false;
  // An id that was forked earlier must lead to the draft that was asked for.
  const alias = id in forks.value ? newId() : id;
  if (alias !== id) forks.value = { ...forks.value, [alias]: id };
  replace(content.text, { ...content, id: alias });
  return true;
}

export async function openLatestDraft(): Promise<boolean> {
  const [latest] = await list().catch(() => []);
  return latest !== undefined && openDraft(latest.id);
}
