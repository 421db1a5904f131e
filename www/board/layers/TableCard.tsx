// The user's own table of times, held against the true one on the board.

import { signal, useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { changeView, view } from "../../document/view";
import type { TableCheck } from "../../engine/judge";
import { judgeCall, runInWorker } from "../../engine/workerQueue";
import { figureWords } from "../../i18n/figureWords";
import { t } from "../../i18n/language";
import { IconButton } from "../../ui/IconButton";
import { announce } from "../../ui/notices";
import { openTable, wrongCells } from "./layers";

const LISTED_DIFFERENCES = 5;
/** Each comparison starts a worker, so typing has to pause first. */
const PAUSE_MS = 200;

const table = signal("");

/** `map` is a link. */
export function TableCard({ map }: { map: string | undefined }): JSX.Element {
  const words = figureWords.value.table;
  const text = table.value;
  const isArrival = view.value.layer === "arrival";
  /** `null` for a table that is not of the map's size. */
  const check = useSignal<TableCheck | null | undefined>(undefined);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!map || !text.trim()) return undefined;
    const show = (found?: TableCheck | null): void => {
      check.value = found;
      wrongCells.value = found?.differences.map(({ cell }) => cell);
    };
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      const fail = (): void => announce(t.value.app.workerFailed, "alert");
      cancel = runInWorker(judgeCall("compareTable", map, isArrival, text), show, fail);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      cancel?.();
      show(undefined);
    };
  }, [map, text, isArrival]);
  const found = check.value;
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [found]);
  return (
    <section class="card" aria-label={t.value.layers.names.table} ref={card}>
      <div class="row">
        <TimesSelect
          isArrival={isArrival}
          onChange={(is) => changeView({ layer: is ? "arrival" : "ignition" })}
        />
        <IconButton icon={X} label={t.value.app.close} onClick={() => openTable(false)} />
      </div>
      <textarea
        aria-label={words.text}
        placeholder={words.hint}
        rows={5}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          table.value = event.currentTarget.value;
        }}
      />
      <div aria-live="polite">
        {found === null && <p class="note">{words.shape}</p>}
        {found && <p>{words.verdict(found)}</p>}
        {found?.differences.slice(0, LISTED_DIFFERENCES).map((difference) => (
          <p key={words.difference(difference)} class="muted">
            {words.difference(difference)}
          </p>
        ))}
        {found && <p class="muted">{words.reading(found)}</p>}
      </div>
    </section>
  );
}

function TimesSelect(props: { isArrival: boolean; onChange: (isArrival: boolean) => void }): JSX.Element {
  const { names } = t.value.layers;
  return (
    <>
      <label class="muted" for="times">
        {figureWords.value.table.kind}
      </label>
      <select
        id="times"
        value={props.isArrival ? "arrival" : "ignition"}
        onChange={(event) => props.onChange(event.currentTarget.value === "arrival")}
      >
        <option value="ignition">{names.ignition}</option>
        <option value="arrival">{names.arrival}</option>
      </select>
    </>
  );
}
