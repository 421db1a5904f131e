// Keeps the document saved, without ever writing over what this tab has not seen.

import { computed, effect, signal } from "@preact/signals";
import { type Document, doc, newId, replace } from "../document/document";
import { t } from "../i18n/language";
import { reading } from "../solution/reading";
import { current } from "../solution/status";
import { announce } from "../ui/notices";
import { LONGEST_COPIED, leaveCopy, restore, takeCopy, type Version } from "./closingCopy";
import { leaveEntry, restoreEntry } from "./entry";
import { type Label, list, load, save } from "./store";

/** A borrowed text longer than this gets its draft at once, without waiting to see if its link fits the address. */
const LONGEST_BORROWED = 12_000;

/** A document, with what was known of its maps while it was open. */
interface Snapshot extends Document {
  summary: Pick<Label, "title" | "width" | "height" | "cases"> | undefined;
  isFaulty: boolean;
}

export const tab: string = restoreEntry()?.tab ?? newId();

/** The documents whose draft has another id: a twin's, or a new one because another tab took the old. */
const aliases = signal<Record<string, string>>({});
export const draftId = computed(() => aliases.value[doc.value.id] ?? doc.value.id);

/** Each draft's label as this tab last read or wrote it. */
const seen = new Map<string, Label>();
/** The last text that is known to be stored, and the one on its way. */
let stored: (Version & { id: string }) | undefined;
let writing: (Version & { id: string }) | undefined;
/** What is still to be written. A newer version of a document takes the place of the older. */
const queue = new Map<string, Snapshot>();
let saving = Promise.resolve();
let hasWarned = false;

function remember(label: Label, text: string): void {
  seen.set(label.id, label);
  stored = { id: label.id, savedAt: label.savedAt, text };
}

function alias(documentId: string, id: string): void {
  aliases.value = { ...aliases.peek(), [documentId]: id };
}

/** A file or a link that is opened again goes on in the draft that it already has. */
async function adoptTwin({ id, text, format }: Document): Promise<void> {
  for (const label of (await list()).filter(
    (other) => other.length === text.length && other.format === (format ?? null),
  )) {
    if ((await load(label.id))?.text !== text) continue;
    remember(label, text);
    return alias(id, label.id);
  }
}

function snapshot(content: Document): Snapshot {
  const staged = current.value?.text === content.text ? current.value : undefined;
  return {
    ...content,
    summary: staged && { ...staged.facts.size, title: staged.facts.title, cases: staged.cases.length },
    isFaulty: reading.value?.text === content.text && Boolean(reading.value.error),
  };
}

function describe(
  { text, format, isFormatImplied, index, summary, isFaulty }: Snapshot,
  known?: Label,
): Omit<Label, "version" | "id" | "tab" | "savedAt"> {
  const { title = "", width = 0, height = 0, cases = 0 } = summary ?? known ?? {};
  return {
    title,
    width,
    height,
    cases,
    isFaulty,
    length: text.length,
    format: format ?? null,
    isFormatImplied: isFormatImplied ?? false,
    index,
  };
}

async function write(content: Snapshot): Promise<void> {
  if (!(content.id in aliases.peek()) && !seen.has(content.id)) await adoptTwin(content);
  const id = aliases.peek()[content.id] ?? content.id;
  const known = seen.get(id);
  const description = describe(content, known);
  const isSameText = stored?.id === id && stored.text === content.text;
  if (
    isSameText &&
    Object.entries(description).every(([key, value]) => known?.[key as keyof Label] === value)
  )
    return;
  const savedAt = Math.max(Date.now(), (known?.savedAt ?? 0) + 1);
  writing = { id, savedAt, text: content.text };
  const label = await save({ ...description, id, tab, savedAt }, content.text, known?.savedAt);
  writing = undefined;
  if (label) return remember(label, content.text);
  alias(content.id, newId());
  await write(content);
}

async function drain(): Promise<void> {
  for (const [id, content] of queue) {
    // Copying a long text takes a while, and must not add to the task that made it.
    if (content.text.length > LONGEST_COPIED) await new Promise((resolve) => setTimeout(resolve));
    const newest = queue.get(id) ?? content;
    queue.delete(id);
    await write(newest);
    void navigator.storage?.persist?.().catch(() => false);
  }
}

function warn(): void {
  if (!hasWarned) announce(t.value.drafts.notSaved, "warning");
  hasWarned = true;
}

function leave(): void {
  const id = draftId.value;
  leaveEntry();
  leaveCopy(
    { ...doc.value, id },
    [stored, writing].flatMap((version) => (version?.id === id ? [version] : [])),
  );
}

export function keepSaved(): void {
  const edited = new Set<string>();
  effect(() => {
    const content = snapshot(doc.value);
    const isWorthIt = !content.borrowed || content.text.length > LONGEST_BORROWED || edited.has(content.id);
    if (!isWorthIt || !/\S/.test(content.text)) return;
    edited.add(content.id);
    queue.set(content.id, content);
    saving = saving.then(drain).catch(warn);
  });
  // Back from the browser's cache, the tab goes on from what it has in memory.
  addEventListener("pageshow", (event) => event.persisted && takeCopy());
  addEventListener("pagehide", () => {
    try {
      leave();
    } catch {
      // The database has all but the last moment.
    }
  });
}

/** Opens a draft, and says whether there was one. */
export async function openDraft(id: string): Promise<boolean> {
  const copy = takeCopy();
  const found = await saving.then(() => load(id)).catch(() => undefined);
  if (found) remember(found.label, found.text);
  const left =
    copy?.id === id ? restore(copy, found && { savedAt: found.label.savedAt, text: found.text }) : undefined;
  const { format, isFormatImplied, index = 0 } = found?.label ?? {};
  const content =
    left?.content ?? (found && { text: found.text, format: format ?? undefined, isFormatImplied, index });
  if (!content) return false;
  const documentId = newId();
  alias(documentId, left?.isOvertaken && left.content.text !== found?.text ? newId() : id);
  replace(content.text, { ...content, id: documentId });
  return true;
}

export async function openLatestDraft(): Promise<boolean> {
  const [latest] = await list().catch(() => []);
  return latest !== undefined && openDraft(latest.id);
}
