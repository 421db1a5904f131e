import { batch } from "@preact/signals";
import { doc, replace } from "../document/document";
import { embedded, opened } from "../document/opening";
import { changeView } from "../document/view";
import { MOST_USUAL_CELLS } from "../engine/budget";
import { type LinkError, type OpenedLink, readLink } from "../engine/wasm";

export const isLink = (text: string): boolean => /^\s*\S*#m\d\S+\s*$/.test(text);

/** Opens a link as a new document. Returns why not, if it cannot. */
export function openLink(address: string): LinkError | undefined {
  let link: OpenedLink;
  try {
    // A chat app may take the end of a sentence for part of the address.
    link = readLink(address.replace(/[\s.,;:!?)\]>'"]{1,9}$/, ""), MOST_USUAL_CELLS);
  } catch (thrown) {
    return (thrown as { detail: LinkError }).detail;
  }
  const { text, format, opening, view } = link;
  batch(() => {
    // Pasted into a page that is in use, such a link is an ordinary one.
    embedded.value ||= opening.embedded && doc.value.id === "";
    replace(text, {
      format: format ?? undefined,
      isFormatImplied: true,
      borrowed: true,
      index: opening.case ?? 0,
    });
    changeView(view);
    opened.value = { id: doc.value.id, opening };
  });
  return undefined;
}
