import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n/language";
import { stage } from "../../solution/stage";
import { compareTable, differences, table } from "./table";

const LISTED_DIFFERENCES = 5;

export function TableCheck(): JSX.Element {
  const words = t.value.debug;
  const found = differences.value;
  const size = stage.value?.facts.size;
  useSignalEffect(compareTable);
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
