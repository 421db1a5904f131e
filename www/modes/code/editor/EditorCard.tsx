import "./editor.css";
import { computed, useSignal } from "@preact/signals";
import { Download, FileCode, FolderOpen, History } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../engine/judge";
import { formatInfo } from "../../../engine/wasm";
import { codeWords } from "../../../i18n/codeWords";
import { t } from "../../../i18n/language";
import { download } from "../../../text/files";
import { isIntoField } from "../../../text/pasting";
import { Menu } from "../../../ui/Menu";
import { announce, dismissAll } from "../../../ui/notices";
import { Select } from "../../../ui/Select";
import { LANGUAGE_NAMES, LANGUAGES } from "../languages/languages";
import { faultyLine } from "../session";
import { replaceCode, storedAt } from "../store/programs";
import { currentLine } from "../trace/tracing";
import { Actions } from "./Actions";
import { type MarkedLine, mountEditor } from "./codeMirror";
import { openCodeFile, takeProgram } from "./editing";
import { Notes } from "./Notes";
import { isFree, pickLanguage, place, program } from "./program";
import { Versions } from "./Versions";

/** While this mode is shown, what is dropped or pasted anywhere is code, and no map. */
function acceptCodeAnywhere(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const take = (event: Event, carried: DataTransfer | null, text = ""): void => {
    const file = carried?.files[0];
    if (!file && event.type === "drop") return;
    event.preventDefault();
    event.stopPropagation();
    if (text.trim()) takeProgram(text);
    else if (file) void openCodeFile(file);
  };
  addEventListener("drop", (event) => take(event, event.dataTransfer), options);
  addEventListener(
    "paste",
    (event) => {
      if (isIntoField(event)) return;
      // A stray paste must not take the place of a program.
      if (isFree(place.peek())) take(event, event.clipboardData, event.clipboardData?.getData("text"));
      else event.stopPropagation();
    },
    options,
  );
  return () => listening.abort();
}

const markedLine = computed((): MarkedLine | undefined => {
  if (currentLine.value) return { number: currentLine.value, kind: "current" };
  return faultyLine.value ? { number: faultyLine.value, kind: "faulty" } : undefined;
});

function applyStarter(): void {
  const words = codeWords.peek().editor;
  const at = place.peek();
  const { code } = storedAt(at);
  const hasOwn = !isFree(at);
  if (hasOwn && !confirm(words.confirmStarter)) return;
  replaceCode(at, undefined);
  const undo = (): void => {
    replaceCode(at, code);
    dismissAll("offer");
  };
  if (hasOwn) announce(words.replaced, "offer", { label: t.peek().app.undo, act: undo });
}

function saveFile(): void {
  const { problem, language, code } = program.peek();
  download(code, LANGUAGES[language].extension, formatInfo(problem)?.alias);
}

export function EditorCard({ hasFocus }: { hasFocus: boolean }): JSX.Element {
  const words = codeWords.value.editor;
  const editor = useRef<HTMLDivElement>(null);
  const files = useRef<HTMLInputElement>(null);
  const showsVersions = useSignal(false);
  const showVersions = (isShown: boolean) => (): void => {
    showsVersions.value = isShown;
  };
  useLayoutEffect(() => (editor.current ? mountEditor(editor.current, markedLine) : undefined), []);
  useLayoutEffect(() => {
    if (hasFocus) editor.current?.shadowRoot?.querySelector<HTMLElement>("[contenteditable]")?.focus();
  }, []);
  useLayoutEffect(acceptCodeAnywhere, []);
  return (
    <section class="card code" aria-label={words.label}>
      <div class="row">
        <Select
          id="language"
          aria-label={words.language}
          value={place.value.language}
          onChange={(event) => pickLanguage(event.currentTarget.value as Language)}
        >
          {LANGUAGE_NAMES.map((name) => (
            <option key={name} value={name}>
              {LANGUAGES[name].version ?? words.inThisBrowser(LANGUAGES[name].name)}
            </option>
          ))}
        </Select>
        <button type="button" class="starter" onClick={applyStarter}>
          <FileCode size={17} />
          {words.starter}
        </button>
        <Menu
          label={words.more}
          items={[
            { icon: FolderOpen, label: words.open, act: () => files.current?.click() },
            { icon: Download, label: words.save, act: saveFile },
            { icon: History, label: words.versions, act: showVersions(true) },
          ]}
        />
        <input
          type="file"
          hidden
          ref={files}
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) void openCodeFile(currentTarget.files[0]);
            currentTarget.value = "";
          }}
        />
      </div>
      <div class="editor" ref={editor} />
      <Notes onSave={saveFile} />
      <Actions />
      {showsVersions.value && <Versions onClose={showVersions(false)} />}
    </section>
  );
}
