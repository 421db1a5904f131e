import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { announce } from "../app/notices";
import { Lane } from "../engine/lane";
import { utf8 } from "../engine/wasm";
import { t } from "../i18n/language";
import { stage } from "../solution/stage";
import { download } from "../text/files";
import { differences, exhibit, problem, quiz, showExhibit, table } from "./session";

const LISTED_DIFFERENCES = 5;
const lane = new Lane();

export function TableCheck(): JSX.Element {
  const [words, found, size] = [t.value.debug, differences.value, stage.value?.facts.size];
  return (
    <details class="card">
      <summary>{words.table}</summary>
      <div class="stack">
        <select
          aria-label={words.tableKind}
          value={table.value.kind}
          onChange={(event) => {
            table.value = {
              ...table.value,
              kind: event.currentTarget.selectedIndex ? "arrival" : "ignition",
            };
          }}
        >
          <option value="ignition">{t.value.explain.layers.ignition}</option>
          <option value="arrival">{t.value.explain.layers.arrival}</option>
        </select>
        <textarea
          aria-label={words.tableText}
          placeholder={words.tableHint}
          rows={5}
          wrap="off"
          spellcheck={false}
          value={table.value.text}
          onInput={(event) => {
            table.value = { ...table.value, text: event.currentTarget.value };
          }}
        />
        <div aria-live="polite">
          {found === null && size && <p class="note">{words.tableShape(size)}</p>}
          {found && <p>{words.tableVerdict(found.length)}</p>}
          {found?.slice(0, LISTED_DIFFERENCES).map((difference) => {
            const text = words.difference(difference);
            return (
              <p key={text} class="muted">
                {text}
              </p>
            );
          })}
        </div>
      </div>
    </details>
  );
}

async function downloadPack(): Promise<void> {
  const format = problem.value;
  try {
    const [tests, { zipSync }] = await Promise.all([lane.run((jobs) => jobs.pack(format)), import("./zip")]);
    const name = (n: number): string => String(n + 1).padStart(2, "0");
    const files = tests?.flatMap(([input, output], n) => [
      [`${name(n)}.in`, utf8(input)],
      [`${name(n)}.ans`, utf8(output)],
    ]);
    if (files) download(zipSync(Object.fromEntries(files)), "zip", `${format}-tests`);
  } catch {
    announce(t.value.debug.noPack, "alert");
  }
}

export function Catalogue(): JSX.Element {
  const words = t.value.debug;
  return (
    <details class="card">
      <summary>{words.catalogue}</summary>
      <div class="stack">
        {quiz.value?.catalogue.map((entry) => (
          <button
            key={entry.mistake}
            type="button"
            class="entry"
            aria-current={entry.mistake === exhibit.value?.mistake}
            onClick={() => showExhibit(entry)}
          >
            <strong>{words.mistake(entry)[0]}</strong>
            <span class="muted">{words.mistake(entry)[1]}</span>
          </button>
        ))}
        <button type="button" onClick={downloadPack}>
          <Download size={17} />
          {words.pack}
        </button>
      </div>
    </details>
  );
}
