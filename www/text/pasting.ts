// A pasted map takes the place of the whole text, unless it is pasted into the user's own.

import { overwrite } from "../document/document";
import { openFile } from "./files";
import { isLink, openLink } from "./links";

export const withUnixLines = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A link gives way to its map. A damaged one stays, so that the reader can say what is wrong. */
export const opensAsLink = (text: string): boolean => isLink(text) && openLink(text) === undefined;

export function pasteOver(text: string): void {
  if (/\S/.test(text) && !opensAsLink(text)) overwrite(text);
}

/** By the event's path, since an editor may have replaced the target by now. */
export const isIntoField = (event: ClipboardEvent): boolean =>
  event
    .composedPath()
    .some(
      (node) =>
        node instanceof Element && node.matches("textarea, input:read-write, [contenteditable], dialog"),
    );

export function acceptPastesAnywhere(): void {
  addEventListener("paste", (event) => {
    if (isIntoField(event)) return;
    event.preventDefault();
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text") ?? "";
    if (file && !text) void openFile(file);
    else pasteOver(text);
  });
}
