import "./text.css";
import { useSignal } from "@preact/signals";
import { ClipboardPaste, Download, FolderOpen } from "lucide-preact";
import type { JSX, TargetedClipboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { doc, type } from "../document/document";
import type { Format } from "../engine/wasm";
import { t } from "../i18n/language";
import { reading } from "../solution/reading";
import { stage } from "../solution/stage";
import { isLive, status } from "../solution/status";
import { IconButton } from "../ui/IconButton";
import { announce } from "../ui/notices";
import { FormatPicker } from "./FormatPicker";
import { openFile } from "./files";
import { Key } from "./Key";
import { opensAsLink, pasteOver, withUnixLines } from "./pasting";
import { Remarks } from "./Remarks";
import { Save } from "./Save";

/** Browsers take seconds to lay out a longer text, so the box only says how large it is. */
const LONGEST_SHOWN = 120_000;

export function MapText(): JSX.Element {
  const words = t.value.text;
  const { text, format } = doc.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const selected = useRef(0);
  const isSaving = useSignal(false);
  const isShown = text.length <= LONGEST_SHOWN;
  const detected = isLive.value ? stage.value?.facts.format : undefined;

  const { index, cases } = stage.value ?? {};
  useEffect(() => {
    const line = cases?.[index ?? 0]?.firstLine;
    if (box.current && line && document.activeElement !== box.current) scrollToLine(box.current, line);
  }, [index]);

  const pasteFromClipboard = async (): Promise<void> => {
    try {
      pasteOver(await navigator.clipboard.readText());
    } catch {
      box.current?.select();
      box.current?.focus();
      announce(words.pasteByHand);
    }
  };
  const save = (isOpen: boolean) => (): void => {
    isSaving.value = isOpen;
  };
  return (
    <section class="card map-text">
      <div class="row">
        <h2>
          <label for="map-text">{words.label}</label>
        </h2>
        <button type="button" title={words.pasteHint} onClick={pasteFromClipboard}>
          <ClipboardPaste size={17} />
          {words.paste}
        </button>
        <div class="buttons">
          <IconButton icon={FolderOpen} label={words.open} onClick={() => picker.current?.click()} />
          <IconButton icon={Download} label={words.save} onClick={save(true)} />
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void openFile(file);
            currentTarget.value = "";
          }}
        />
      </div>
      <Key format={format ?? keyFormat()} />
      <textarea
        ref={box}
        id="map-text"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={status.value === "faulty"}
        aria-describedby="text-remarks"
        placeholder={words.placeholder}
        value={isShown ? text : ""}
        onPaste={pasteIntoBox}
        onBeforeInput={({ currentTarget }) => {
          selected.current = currentTarget.selectionEnd - currentTarget.selectionStart;
        }}
        onInput={({ currentTarget }) => take(currentTarget.value, selected.current)}
      />
      <div id="text-remarks">
        {!isShown && <p class="muted">{words.summary(text.length)}</p>}
        <Remarks box={isShown ? () => box.current : undefined} />
      </div>
      <FormatPicker detected={detected} />
      {isSaving.value && <Save onClose={save(false)} />}
    </section>
  );
}

/** The key of a faulty text is that of the format which its error names, and never the last map's. */
function keyFormat(): Format {
  const detail = reading.value?.error?.detail;
  if (detail) return "format" in detail ? detail.format : "native";
  return stage.value?.facts.format ?? "native";
}

function scrollToLine(box: HTMLTextAreaElement, line: number): void {
  box.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(box).lineHeight);
}

function take(text: string, selected: number): void {
  if (!opensAsLink(text)) type(text, selected);
}

function pasteIntoBox(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const pasted = withUnixLines(event.clipboardData?.getData("text") ?? "");
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  const selected = selectionEnd - selectionStart;
  // Nobody means to paste a map into the middle of an example.
  if (doc.value.borrowed && selected === 0 && pasted.trim().length > 1) pasteOver(pasted);
  else if (pasted.length > LONGEST_SHOWN)
    take(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), selected);
  else return;
  event.preventDefault();
}
