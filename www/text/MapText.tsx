import "./text.css";
import { useSignal } from "@preact/signals";
import { Download, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../app/IconButton";
import { doc, type } from "../document/document";
import { t } from "../i18n/language";
import { openLink } from "../share/links";
import { reading } from "../solution/reading";
import { FormatPicker } from "./FormatPicker";
import { openFile } from "./files";
import { Save } from "./Save";

/** Browsers take seconds to lay out a longer text, so the box only says how large it is. */
const LONGEST_SHOWN = 120_000;

export function MapText(): JSX.Element {
  const [words, { text, index }, { cases, error }] = [t.value.text, doc.value, reading.value];
  const [box, picker] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  const isShown = text.length <= LONGEST_SHOWN;

  const isSaving = useSignal(false);

  // A link gives way to its map. A damaged one stays, so that the reader can say what is wrong.
  const take = (typed: string): void => {
    const isLink = /^\s*\S*#m\d\S+\s*$/.test(typed);
    if (!isLink || !openLink(typed, () => undefined)) type(typed);
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    take(pasted.replace(/\r\n?/g, "\n"));
  };
  const goTo = (line: number, column: number): void => {
    const lines = text.split("\n", line);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const at = [...lines, before].join("\n").length;
    box.current?.focus();
    box.current?.setSelectionRange(at, at + 1);
  };
  const remark = (
    kind: string,
    { line, column }: { line: number; column: number },
    message: string,
  ): JSX.Element => (
    <button
      key={`${line} ${message}`}
      type="button"
      class={kind}
      disabled={!isShown}
      onClick={() => goTo(line, column)}
    >
      <u>{words.place(line, column)}</u> {message}
    </button>
  );

  return (
    <section class="card map-text">
      <div class="row">
        <h2>
          <label for="map-text">{words.label}</label>
        </h2>
        <IconButton icon={FolderOpen} label={words.open} onClick={() => picker.current?.click()} />
        <IconButton
          icon={Download}
          label={words.save}
          onClick={() => {
            isSaving.value = true;
          }}
        />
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
      <textarea
        ref={box}
        id="map-text"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={error !== undefined && text !== ""}
        aria-describedby="text-remarks"
        placeholder={words.placeholder}
        value={isShown ? text : ""}
        onPaste={paste}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <div id="text-remarks">
        {!isShown && <p class="muted">{words.summary(text.length)}</p>}
        {error && text !== "" && <p role="alert">{remark("error", error, words.error(error))}</p>}
        {cases[Math.min(index, cases.length - 1)]?.notes.map((note) =>
          remark("note", note, words.note(note)),
        )}
      </div>
      <FormatPicker detected={cases[0]?.format} />
      {isSaving.value && (
        <Save
          onClose={() => {
            isSaving.value = false;
          }}
        />
      )}
    </section>
  );
}
