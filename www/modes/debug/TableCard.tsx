import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { debugWords } from "../../i18n/debugWords";
import { t } from "../../i18n/language";
import { check, compareTable, isTableOpen, table } from "./table";

const LISTED_DIFFERENCES = 5;

export function TableCard(): JSX.Element {
  const words = debugWords.value.table;
  const found = check.value;
  const result = useRef<HTMLDivElement>(null);
  useSignalEffect(compareTable);
  useEffect(() => {
    if (found !== undefined) result.current?.scrollIntoView({ block: "nearest" });
  }, [found]);
  return (
    <details
      class="card"
      open={isTableOpen.value}
      onToggle={(event) => {
        isTableOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{words.heading}</summary>
      <div class="stack">
        <select
          aria-label={words.kind}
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
          aria-label={words.text}
          placeholder={words.hint}
          rows={5}
          wrap="off"
          spellcheck={false}
          value={table.value.text}
          onInput={(event) => {
            table.value = { ...table.value, text: event.currentTarget.value };
          }}
        />
        <div aria-live="polite" ref={result}>
          {found === null && <p class="note">{words.shape}</p>}
          {found && <p>{words.verdict(found)}</p>}
          {found?.differences.slice(0, LISTED_DIFFERENCES).map((difference) => {
            const text = words.difference(difference);
            return (
              <p key={text} class="muted">
                {text}
              </p>
            );
          })}
          {found && <p class="muted">{words.reading(found)}</p>}
        </div>
      </div>
    </details>
  );
}
