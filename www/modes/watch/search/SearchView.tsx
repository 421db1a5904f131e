import "./search.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { FigureView } from "../../../board/figure/FigureView";
import { Queues } from "../../../board/figure/Queues";
import { embedded } from "../../../document/opening";
import { changeView } from "../../../document/view";
import type { Named, Offer, Step } from "../../../engine/judge";
import { figureWords } from "../../../i18n/figureWords";
import { searchWords } from "../../../i18n/searchWords";
import { rewind, second, seek } from "../../../playback/playback";
import { Transport } from "../../../playback/Transport";
import { Select } from "../../../ui/Select";
import { entryText, mistakeOf, nameOf, queuesOf, type ShownSearch, searchFigure } from "./figure";
import { currentLine, faultyLine, lineOfFate, lineText, listingOf } from "./listing";
import { digitOf, type Standing, standingAt } from "./replay";

const ARROWS = "↙↓↘←•→↖↑↗";

export function SearchView({ search }: { search: ShownSearch }): JSX.Element | undefined {
  const figure = useMemo(() => searchFigure(search), [search]);
  const number = Math.min(useComputed(() => Math.floor(second.value)).value, figure.end);
  const standing = standingAt(search, number);
  const named = mistakeOf(search);
  return (
    standing && (
      <div class={`stepper ${search.shown.facts.breaks > 0 ? "layered" : ""}`}>
        <div class="figures">
          <FigureView figure={figure} />
          <Queues queues={queuesOf(search, standing)} />
          <Transport />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <aside tabIndex={0} aria-label={searchWords.value.steps}>
          <Mistakes search={search} named={named} />
          <Listing search={search} step={standing.step} named={named} />
          <Told search={search} standing={standing} number={number} />
        </aside>
      </div>
    )
  );
}

/** On a phone, the link is below the board and the sentence that it brings. The sentence matters more. */
function goTo(step: number): void {
  seek(step);
  requestAnimationFrame(() => {
    for (const part of [".runs canvas", ".wrong-step"])
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  });
}

function Mistakes({ search, named }: { search: ShownSearch; named: Named | undefined }): JSX.Element {
  const words = searchWords.value;
  const { offers, mistake, wrongStep, conclusion, seconds } = search;
  const group = (label: string, listed: Offer[]): JSX.Element | false =>
    listed.length > 0 && (
      <optgroup label={label}>
        {listed.map(({ code, named }) => (
          <option key={code} value={code}>
            {nameOf(named)}
          </option>
        ))}
      </optgroup>
    );
  const choose = (changes: { mistake: string } | { showsSearch: false }): void => {
    rewind();
    changeView(changes);
  };
  return (
    <>
      <label class="row" for="mistake">
        <span class="muted">{words.mistake}</span>
        <Select
          id="mistake"
          value={mistake ?? ""}
          onChange={(event) => choose({ mistake: event.currentTarget.value })}
        >
          <option value="">{words.noMistake}</option>
          {group(
            words.harmful,
            offers.filter(({ changesAnswer }) => changesAnswer),
          )}
          {group(
            words.harmless,
            offers.filter(({ changesAnswer }) => !changesAnswer),
          )}
        </Select>
      </label>
      {named && (
        <p class="spoiler">
          {words.outcome(conclusion, seconds, !!wrongStep, search.shown.facts.spread)}
          <span class="wrong-step-links">
            {wrongStep && (
              <button type="button" class="link" onClick={() => goTo(wrongStep.step)}>
                {words.goToWrongStep(wrongStep.step)}
              </button>
            )}
            {wrongStep && !embedded.value && (
              <button type="button" class="link" onClick={() => choose({ showsSearch: false })}>
                {words.compare}
              </button>
            )}
          </span>
        </p>
      )}
    </>
  );
}

/** Each neighbour's arrow stands on the line that takes it or turns it down. */
function Listing({ search, step, named }: { search: ShownSearch; step: Step; named?: Named }): JSX.Element {
  const tries = step.action === (search.shown.facts.spread ? "fire" : "runner") ? step.tries : [];
  return (
    <ol class="listing" aria-label={searchWords.value.pseudocode}>
      {listingOf(search, named?.mistake).map(([line, depth]) => (
        <li
          key={line}
          class={named && faultyLine(named) === line ? "faulty" : undefined}
          aria-current={line === currentLine(search, step) ? "step" : undefined}
          style={{ "--depth": depth }}
        >
          <code>{lineText(search, line)}</code>
          <b aria-hidden="true">
            {tries.map(({ step, fate }) => lineOfFate(search, fate) === line && ARROWS[digitOf(step) - 1])}
          </b>
        </li>
      ))}
    </ol>
  );
}

function Told({
  search,
  standing,
  number,
}: {
  search: ShownSearch;
  standing: Standing;
  number: number;
}): JSX.Element {
  const words = searchWords.value;
  const { step, popped } = standing;
  const { facts } = search.shown;
  const isFlame = step.action === "fire";
  const wrongStep = search.wrongStep?.step === number ? search.wrongStep : undefined;
  const named = mistakeOf(search);
  return (
    <div class="told" aria-live="polite">
      <p>
        <strong>{words.action(step, popped ? entryText(search, popped, isFlame) : "", facts.spread)}</strong>{" "}
        {number === search.steps.length - 1 && words.ending(search.conclusion, number, facts.spread)}
      </p>
      {popped && (
        <ul class="tries" aria-label={words.neighbours}>
          {step.tries.map(({ step: move, to, broken, fate }) => (
            <li key={move} class={fate === "taken" || fate === "out" ? "taken" : undefined}>
              {`${ARROWS[digitOf(move) - 1]} ${to ? `(${to.row}, ${to.col}) ` : ""}${words.fate(fate, isFlame, facts, broken > step.broken)}`}
            </li>
          ))}
        </ul>
      )}
      {wrongStep && named && (
        <p class="wrong-step">
          <strong>{words.wrongStep(wrongStep, step, facts.spread)}</strong>{" "}
          {figureWords.value.mistake(named)[1]}
        </p>
      )}
    </div>
  );
}
