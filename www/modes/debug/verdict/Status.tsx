// The verdict in a word, and its reason in a few sentences.

import type { JSX } from "preact";
import type { Verdict } from "../../../engine/workshop";
import { debugWords } from "../../../i18n/debugWords";
import { formatLabel } from "../../../text/FormatPicker";
import { clues, type Program, program } from "../code/program";
import { PYTHON_BYTES } from "../sandbox/download";
import { type Activity, activity, errorLine, finding, isOld, judged, type Result } from "../session";
import { rounds } from "../ways/byHand";
import { checker } from "../ways/checker";

type Words = typeof debugWords.value;
type Sentence = string | false | null | undefined;

interface Summary {
  headline: string;
  tone?: "won" | "lost";
  sentences: Sentence[];
}

const NOTABLE_SECONDS = 0.1;

export const HEADLINES = {
  wrong: "wrong",
  crash: "crashed",
  endless: "wrong",
  time: "slow",
  memory: "slow",
  growth: "slow",
} as const;

function ofVerdict(words: Words, verdict: Verdict, of: Program): Summary {
  const { obstacle, maps, debugText, failsAsBefore } = verdict;
  const isByHand = of.language === "other";
  const shown = finding.value;
  const progress = failsAsBefore !== null && (failsAsBefore ? words.failsAsBefore : words.passesEarlier);
  if (obstacle) {
    const sentences = [
      obstacle.kind === "debugText"
        ? words.onlyDebugText(debugText ?? "", maps)
        : words.ignoresInput(obstacle),
    ];
    return { headline: words.verdicts.cannot, sentences };
  }
  if (shown) {
    const sentences = [
      shown.cases > 1 && shown.fault.kind === "wrong" && words.inCase(shown.case + 1, shown.cases),
      words.fault(shown.fault),
      errorLine.value ? words.atLine(errorLine.value, shown.fault.kind !== "crash") : undefined,
      verdict.onlyAnswer !== null && !isByHand && words.onlyAnswer(verdict.onlyAnswer),
      debugText !== null && !/^\d+$/.test(debugText) && words.alsoPrints(debugText),
      progress,
    ];
    return { headline: words.verdicts[HEADLINES[shown.fault.kind]], tone: "lost", sentences };
  }
  const file = !isOld.value && clues.value?.file;
  const sentences = isByHand
    ? [words.byHand.passed(maps), progress]
    : [
        words.passed(maps, formatLabel(of.problem)),
        progress,
        verdict.wasCutShort && words.cutShort,
        verdict.slowest && verdict.slowest.seconds >= NOTABLE_SECONDS && words.slowest(verdict.slowest),
        file && words.namesFile(file),
      ];
  return { headline: words.verdicts.passed, tone: isByHand ? undefined : "won", sentences };
}

function summary(words: Words, result: Result, of: Program): Summary {
  switch (result.kind) {
    case "verdict":
      return ofVerdict(words, result.verdict, of);
    case "syntax":
      return { headline: words.verdicts.cannot, sentences: [words.syntax(errorLine.value)] };
    case "cannot":
      return { headline: words.verdicts.cannot, sentences: [words.cannot[result.reason]] };
    case "refused":
      return { headline: words.notJudged, sentences: [words.checker.refusals[result.refusal]] };
    case "stopped":
      return { headline: words.stopped, sentences: [words.noVerdict] };
  }
}

function waiting(words: Words): Summary {
  if (activity.value) return { headline: words.looking, sentences: [] };
  if (checker.value) return { headline: words.checker.waiting, sentences: [words.checker.why] };
  if (rounds.value) return { headline: words.byHand.waiting, sentences: [words.ways.other] };
  return { headline: words.welcome, sentences: [words.ways[program.value.language]] };
}

export function Status(): JSX.Element {
  const words = debugWords.value;
  const last = judged.value;
  const {
    headline,
    tone = "",
    sentences,
  } = last ? summary(words, last.result, last.program) : waiting(words);
  return (
    <div class={`status ${isOld.value ? "" : tone}`} role="status" aria-label={words.verdict}>
      <p class="row">
        <span class="headline">{headline}</span> {isOld.value && <span class="note">{words.old}</span>}
      </p>{" "}
      <p>{sentences.filter(Boolean).join(" ")}</p>
    </div>
  );
}

/** Apart from the status, since a screen reader would speak each change. */
export function ProgressBar({ of }: { of: Activity }): JSX.Element {
  const words = debugWords.value;
  const text =
    of.kind === "downloading"
      ? words.downloading(of.bytes, PYTHON_BYTES)
      : of.kind === "hunting"
        ? words.hunting(of)
        : words.activities[of.kind];
  return (
    <div class="stack">
      {of.kind === "downloading" ? (
        <progress key="known" aria-label={words.progress} value={of.bytes} max={PYTHON_BYTES} />
      ) : (
        <progress key="unknown" aria-label={words.progress} />
      )}
      <p class="muted">{text}</p>
    </div>
  );
}
