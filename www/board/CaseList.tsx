import "./cases.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showCase } from "../document/document";
import type { CaseEntry } from "../engine/cases";
import { t } from "../i18n/language";
import { answerOf, listHalt } from "../solution/answers";
import { isOfDocument, reading } from "../solution/reading";
import { chosenIndex, stage } from "../solution/stage";
import { Thumbnail } from "./Thumbnail";

/** A file may have 100,000 cases, so they are listed a page at a time. */
const PAGE = 100;

/** While the text is faulty or unread, the last list stays, without answers, so that nothing jumps. */
export function CaseList(): JSX.Element | null {
  const cases = stage.value?.cases ?? [];
  if (cases.length < 2) return null;
  const isStale = !isOfDocument(stage.value) || Boolean(reading.value?.error);
  return <List text={stage.value?.text ?? ""} cases={cases} chosen={chosenIndex(cases)} isStale={isStale} />;
}

function List({
  text,
  cases,
  chosen,
  isStale,
}: {
  text: string;
  cases: CaseEntry[];
  chosen: number;
  isStale: boolean;
}): JSX.Element {
  const words = t.value.cases;
  const browsed = useSignal<{ from: number; page: number } | undefined>(undefined);
  const list = useRef<HTMLOListElement>(null);
  const pages = Math.ceil(cases.length / PAGE);
  const page = Math.min(
    browsed.value?.from === chosen ? browsed.value.page : Math.floor(chosen / PAGE),
    pages - 1,
  );
  useLayoutEffect(() => {
    if (list.current) bringIntoView(list.current, chosen - page * PAGE);
  }, [chosen, page]);
  return (
    <section class={`card ${isStale ? "stale" : ""}`} inert={isStale}>
      <div class="row">
        <h2>{words.heading(chosen + 1, cases.length)}</h2>
        {pages > 1 && (
          <select
            aria-label={words.page}
            value={page}
            onChange={(event) => {
              browsed.value = { from: chosen, page: event.currentTarget.selectedIndex };
            }}
          >
            {Array.from({ length: pages }, (_, n) => (
              <option key={n} value={n}>{`${n * PAGE + 1}–${Math.min((n + 1) * PAGE, cases.length)}`}</option>
            ))}
          </select>
        )}
      </div>
      <ol class="cases" ref={list}>
        {cases.slice(page * PAGE, (page + 1) * PAGE).map((entry, n) => {
          const { size, key, title } = entry;
          const index = page * PAGE + n;
          const found = isStale ? undefined : answerOf(key);
          return (
            <li key={index}>
              <button type="button" aria-current={index === chosen} onClick={() => showCase(index)}>
                <Thumbnail text={text} entry={entry} width={250} />
                <span class="name">{title ? `${index + 1}. ${title}` : words.name(index + 1)}</span>
                <span class="muted">{`${size.width} × ${size.height}`}</span>
                <samp class={found && (found.seconds === null ? "lost" : "won")}>
                  {found?.output.split("\n", 2).join(" ") ?? "…"}
                </samp>
              </button>
            </li>
          );
        })}
      </ol>
      {!isStale && reading.value && <Unsolved cases={cases} />}
    </section>
  );
}

function Unsolved({ cases }: { cases: CaseEntry[] }): JSX.Element | null {
  const words = t.value.cases;
  const solved = cases.filter(({ key }) => answerOf(key)).length;
  if (solved === cases.length) return null;
  const toggle = (): void => {
    listHalt.value = listHalt.value ? undefined : "cancelled";
  };
  return (
    <div class="row">
      {listHalt.value ? (
        <p class="muted grow">{words.unsolved(cases.length - solved)}</p>
      ) : (
        <progress aria-label={words.solving} max={cases.length} value={solved} />
      )}
      <button type="button" onClick={toggle}>
        {listHalt.value ? words.goOn : words.stop}
      </button>
    </div>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would move the page too. Half a row shows beyond. */
function bringIntoView(list: HTMLOListElement, position: number): void {
  const row = list.children[position] ?? list.firstElementChild;
  if (!(row instanceof HTMLElement)) return;
  const highest = row.offsetTop - row.offsetHeight / 2;
  const lowest = row.offsetTop + 1.5 * row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(lowest, Math.min(highest, list.scrollTop));
}
