// The built-in sets are ordinary texts in English. Another language changes their titles and notes.

import { effect, type ReadonlySignal } from "@preact/signals";
import { doc } from "../document/document";
import type { Translations } from "../i18n/en/messages";

export const translated = (text: string, translations: Translations): string =>
  text.replace(/^title: (.*)\nnote: .*/gm, (english, title: string) => {
    const own = translations[title];
    return own ? `title: ${own[0]}\nnote: ${own[1]}` : english;
  });

/** A text that has been through a link spells out the usual moves. */
export const isCopyOf = (text: string, original: string): boolean =>
  text.length < 2 * original.length && text.replaceAll("moves: 4\n", "") === original;

/** Keeps a document that is this text, untouched, in the page's language. */
export function followLanguage(text: ReadonlySignal<string>): void {
  let before = text.peek();
  effect(() => {
    const open = doc.peek();
    if (text.value !== before && open.borrowed && isCopyOf(open.text, before))
      doc.value = { ...open, text: text.value };
    before = text.value;
  });
}
