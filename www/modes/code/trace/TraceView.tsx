import { ArrowLeftRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ARROWS } from "../../../board/cursor";
import { FigureView } from "../../../board/figure/FigureView";
import { Queues } from "../../../board/figure/Queues";
import type { Chapter, TracedLayer } from "../../../engine/judge";
import type { Cell } from "../../../engine/wasm";
import { codeWords } from "../../../i18n/codeWords";
import { t } from "../../../i18n/language";
import { seek } from "../../../playback/playback";
import { Transport } from "../../../playback/Transport";
import { IconButton } from "../../../ui/IconButton";
import { useKeys } from "../../../ui/keys";
import { announce } from "../../../ui/notices";
import { chosenCell, chosenTable, showCollection, shownLayers } from "./choices";
import { queuesOf, traceFigure } from "./figure";
import { historyOf } from "./history";
import { isOn } from "./reading";
import { variablesAt } from "./record";
import { correct, chapter as currentChapter, lineOf, stepNumber, type Trace } from "./tracing";

const LISTED_HAPPENINGS = 50;
const LISTED_VARIABLES = 12;

export function TraceView({ trace, code }: { trace: Trace; code: string }): JSX.Element | undefined {
  const words = codeWords.value.trace;
  const figure = useMemo(() => traceFigure(trace), [trace]);
  const chapter = currentChapter.value;
  const step = trace.steps[stepNumber.value];
  const pick = (cell: Cell): void => {
    if (chapter && isOn(chapter.map, cell)) chosenCell.value = cell;
  };
  const move = (key: string): void => {
    const [down, right] = ARROWS[key] ?? [0, 0];
    const from = chosenCell.value ?? chapter?.map.shown.facts.runner;
    if (from) pick(chosenCell.value ? { row: from.row + down, col: from.col + right } : from);
  };
  useKeys([{ keys: Object.keys(ARROWS), name: t.value.board.moveCursor, act: move, onBoard: true }]);
  useLayoutEffect(() => {
    if (chapter && !isOn(chapter.map, chosenCell.peek())) chosenCell.value = undefined;
  }, [chapter]);
  if (!chapter || !step) return undefined;
  const line = lineOf(stepNumber.value) ?? 0;
  const variables = step.variables.slice(-LISTED_VARIABLES).map((pair) => pair.join(" = "));
  const queues = queuesOf(chapter, variablesAt(trace.steps, stepNumber.value));
  return (
    <div class="stepper">
      <div class="figures">
        <FigureView figure={figure} onPick={pick} />
        {queues.length > 0 && <Queues queues={queues} />}
        <Transport />
      </div>
      <aside aria-label={words.title}>
        <div class="line" aria-live="polite">
          <strong>{words.line(line)}</strong> <code>{code.split("\n")[line - 1]?.trim()}</code>
          <p class="muted">
            <code>{variables.join(", ")}</code>
          </p>
        </div>
        {stepNumber.value === figure.end && <Ending trace={trace} />}
        <Layers chapter={chapter} />
        <History trace={trace} chapter={chapter} />
      </aside>
    </div>
  );
}

function Ending({ trace: { ran, isCut } }: { trace: Trace }): JSX.Element {
  const words = codeWords.value.trace;
  return (
    <>
      <p>
        {words.ending(isCut ? "cut" : ran.ending === "finished" ? "finished" : "failed")}{" "}
        <samp>{ran.output.trim().slice(0, 200) || codeWords.value.nothing}</samp>
      </p>
      {!isCut && ran.ending !== "finished" && ran.errors && <pre class="errors">{ran.errors.trimEnd()}</pre>}
    </>
  );
}

interface Props {
  trace: Trace;
  chapter: Chapter;
}

function Layers({ chapter }: Pick<Props, "chapter">): JSX.Element {
  const words = codeWords.value.trace;
  const shown = shownLayers(chapter);
  const readAs = (layer: TracedLayer): string => {
    const indices = words.indices(layer.reading, layer.length);
    return (
      layer.name + (chapter.tables.includes(layer) ? `[${indices.join("][")}]` : `: (${indices.join(", ")})`)
    );
  };
  const reread = ({ name, nextReading }: TracedLayer): void => {
    if (nextReading) correct(name, nextReading).catch(() => announce(t.value.app.workerFailed, "alert"));
  };
  if (chapter.tables.length + chapter.collections.length === 0) return <p class="note">{words.noLayers}</p>;
  return (
    <>
      <fieldset class="names" aria-label={t.value.layers.label}>
        {chapter.tables.map((layer) => (
          <button
            key={layer.name}
            type="button"
            aria-pressed={shown.includes(layer)}
            onClick={() => {
              chosenTable.value = layer.name;
            }}
          >
            {layer.name}
          </button>
        ))}
        {chapter.collections.map((layer) => (
          <button
            key={layer.name}
            type="button"
            class="pill"
            aria-pressed={shown.includes(layer)}
            onClick={() => showCollection(layer.name, !shown.includes(layer))}
          >
            {layer.name}
          </button>
        ))}
      </fieldset>
      <div class="readings">
        <span class="muted">{words.readAs}</span>
        <ul aria-label={words.readAs}>
          {shown.map((layer) => (
            <li key={layer.name}>
              <code>{readAs(layer)}</code>
              {layer.nextReading && (
                <IconButton
                  icon={ArrowLeftRight}
                  label={words.reread(layer.name)}
                  onClick={() => reread(layer)}
                />
              )}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function History({ trace, chapter }: Props): JSX.Element | false {
  const words = codeWords.value.trace;
  const cell = chosenCell.value;
  const layers = shownLayers(chapter);
  const names = JSON.stringify(layers);
  const history = useMemo(
    () => cell && historyOf(trace.steps, chapter, layers, cell),
    [trace, chapter, names, cell],
  );
  if (!cell || !history) return layers.length > 0 && <p class="muted">{words.choose}</p>;
  return (
    <div>
      <h3>{words.historyOf(cell)}</h3>
      {history.length === 0 && <p class="muted">{words.untouched}</p>}
      <ol class="history" aria-label={words.historyOf(cell)}>
        {history.slice(0, LISTED_HAPPENINGS).map((happening, n) => (
          <li key={n}>
            <button
              type="button"
              aria-current={happening.step === stepNumber.value}
              onClick={() => seek(happening.step)}
            >
              <span class="muted">{words.step(happening.step, happening.line)}</span>
              <code>{words.happening(happening)}</code>
            </button>
          </li>
        ))}
      </ol>
      {history.length > LISTED_HAPPENINGS && (
        <p class="muted">{words.more(history.length - LISTED_HAPPENINGS)}</p>
      )}
    </div>
  );
}
