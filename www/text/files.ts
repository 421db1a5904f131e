import { replace } from "../document/document";
import { constants } from "../engine/wasm";
import { t } from "../i18n/language";
import { current } from "../solution/status";
import { announce } from "../ui/notices";

/** Opens a file as the document, in whichever encoding it was saved. */
export async function openFile(file: File): Promise<void> {
  if (file.size > constants().maxBytes) return announce(t.value.text.tooLarge(file.name), "alert");
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return announce(t.value.text.unreadable(file.name), "alert");
  const { text, encoding } = decode(new Uint8Array(buffer));
  // The reader would say so too, but only after the picture had taken the map's place.
  if (/\0[^\0\n\r]/.test(text)) return announce(t.value.text.notText(file.name), "alert");
  // Decoding a huge file and taking it in are each as long as a task should be.
  await new Promise((resolve) => setTimeout(resolve));
  replace(text);
  if (encoding) announce(t.value.text.decoded(file.name, encoding));
}

/** The text box needs the characters, labels included, so the browser decodes them. */
export function decode(bytes: Uint8Array): { text: string; encoding?: string } {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), encoding: "UTF-16" };
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { text: new TextDecoder("euc-kr").decode(bytes), encoding: "CP949" };
  }
}

export function acceptDroppedFiles(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
}

const mapName = (): string =>
  current.value?.facts.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "map";

export function download(content: BlobPart, extension: string, name = mapName()): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
