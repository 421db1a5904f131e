import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { doc, showCase } from "../document/document";
import { t } from "../i18n/language";
import { cancelReading, reading } from "./reading";

/** A file may have 100,000 cases, so they are listed a page at a time. */
const PAGE = 100;
const LONGEST_QUIET_TEXT = 1_100_000;

export function CaseList(): JSX.Element | null {
  const [words, { text, cases, state }] = [t.value.cases, reading.value];
  const chosenPage = useSignal(0);
  // After a stroke the text is read again, which is not worth a card unless it takes a while.
  if (cases.length < 2 && (state === "done" || text.length < LONGEST_QUIET_TEXT)) return null;
  const current = Math.min(doc.value.index, cases.length - 1);
  const pages = Math.ceil(cases.length / PAGE);
  const page = Math.min(chosenPage.value, Math.max(0, pages - 1));
  return (
    <section class="card">
      <div class="row">
        <h2>{cases.length > 0 ? words.heading(current + 1, cases.length) : words.reading}</h2>
        {pages > 1 && (
          <select
            aria-label={words.page}
            value={page}
            onChange={(event) => {
              chosenPage.value = event.currentTarget.selectedIndex;
            }}
          >
            {Array.from({ length: pages }, (_, n) => (
              <option key={n} value={n}>{`${n * PAGE + 1}–${Math.min((n + 1) * PAGE, cases.length)}`}</option>
            ))}
          </select>
        )}
      </div>
      {state === "reading" && (
        <div class="row">
          <progress aria-label={words.reading} max={text.length} value={cases.at(-1)?.end ?? 0} />
          <button type="button" onClick={cancelReading}>
            {t.value.app.cancel}
          </button>
        </div>
      )}
      {state === "cancelled" && <p class="muted">{words.cancelled}</p>}
      <ol class="cases">
        {cases.slice(page * PAGE, (page + 1) * PAGE).map(({ size, seconds, output }, n) => {
          const index = page * PAGE + n;
          return (
            <li key={index}>
              <button type="button" aria-current={index === current} onClick={() => showCase(index)}>
                <span>{words.name(index + 1)}</span>
                <span class="muted">{`${size.width} × ${size.height}`}</span>
                <samp class={seconds === null ? "lost" : "won"}>{output.split("\n", 2).join(" ")}</samp>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
