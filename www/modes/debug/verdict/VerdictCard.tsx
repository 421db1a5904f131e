import { Eye, StepForward, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Boards } from "../../../board/figure/Boards";
import { LayerMenu } from "../../../board/layers/LayerMenu";
import type { Fault, Finding, Named } from "../../../engine/workshop";
import { debugWords } from "../../../i18n/debugWords";
import { figureWords } from "../../../i18n/figureWords";
import { t } from "../../../i18n/language";
import { rewind, seek, togglePlaying } from "../../../playback/playback";
import { CopyButton } from "../../../ui/CopyButton";
import { IconButton } from "../../../ui/IconButton";
import { prefersStillness } from "../../../ui/media";
import { program } from "../code/program";
import { activity, errors, finding, findingIndex, isOld, judged, lesson, verdict } from "../session";
import { trace } from "../trace/tracing";
import { hasChecker } from "../ways/checker";
import { openInWatch, shown } from "./exhibit";
import { HEADLINES, ProgressBar, Status } from "./Status";

const RUNGS_SHOWN = 4;
/** A checker's second round is worth a run only for a map that is hard to take in. */
const SHORT_INPUT = 40;

export function VerdictCard(): JSX.Element {
  const words = debugWords.value;
  const card = useRef<HTMLElement>(null);
  const found = lesson.value ? undefined : finding.value;
  const exhibit = shown.value?.exhibit;
  const news = lesson.value ?? judged.value ?? activity.value?.kind;
  useEffect(() => {
    // On a phone, it is below the code.
    if (news && program.peek().language !== "other") card.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  const play = (): void => {
    rewind();
    if (prefersStillness.peek()) seek(exhibit?.belief?.parting ?? 0);
    else togglePlaying();
  };
  return (
    <section class={`stage verdict ${exhibit ? "" : "bare"}`} aria-label={words.findings} ref={card}>
      <div class="words">
        <div hidden={!!lesson.value}>
          <Status />
        </div>
        {lesson.value ? <LessonWords named={lesson.value.named} /> : <Details found={found} />}
      </div>
      {exhibit && (
        <div class={`evidence ${isOld.value && found ? "old" : ""}`}>
          {found && <Texts found={found} />}
          <Boards exhibit={exhibit} onShown={play}>
            <LayerMenu />
          </Boards>
        </div>
      )}
    </section>
  );
}

function Details({ found }: { found: Finding | undefined }): JSX.Element {
  const words = debugWords.value;
  const { mistake, detail } = figureWords.value;
  const findings = verdict.value?.findings ?? [];
  const mayShrink = found?.mayShrink && found.input.length > SHORT_INPUT;
  const of = judged.value?.program;
  return (
    <>
      {activity.value && <ProgressBar of={activity.value} />}
      {!judged.value && program.value.language === "python" && (
        <a class="licence" href="python/LICENSE.txt" target="_blank" rel="noopener">
          {words.pythonLicence}
        </a>
      )}
      {found?.named && (
        <p class="named">
          <strong>{words.named(mistake(found.named)[0], detail(found.named), found.isCertain)}</strong>{" "}
          {words.grade(found.isCertain)} {mistake(found.named)[1]}
        </p>
      )}
      {found?.fault.kind === "growth" && <Growth {...found.fault} />}
      {errors.value && (!found || found.fault.kind === "crash") && (
        <pre class="errors">{errors.value.trimEnd()}</pre>
      )}
      {mayShrink && of && hasChecker(of) && <p class="muted">{words.checker.shrink}</p>}
      {verdict.value && program.value.language === "python" && (
        <button type="button" class="step-through" onClick={() => trace(found)}>
          <StepForward size={17} />
          {words.trace.begin}
        </button>
      )}
      {findings.length > 1 && (
        <div class="row kinds">
          <span class="muted">{words.kinds}</span>
          {findings.map(({ input, fault }, n) => (
            <button
              key={input}
              type="button"
              aria-pressed={n === findingIndex.value}
              onClick={() => {
                findingIndex.value = n;
              }}
            >
              {`${n + 1}. ${words.verdicts[HEADLINES[fault.kind]]}`}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Growth({ ladder, rungs, cause }: Extract<Fault, { kind: "growth" }>): JSX.Element {
  const words = debugWords.value;
  const [name, advice] = words.causes[cause];
  return (
    <>
      <p class="named">
        <strong>{name}</strong> {advice}
      </p>
      <dl class="rungs">
        {rungs.slice(-RUNGS_SHOWN).map((rung) => (
          <div key={rung.amount}>
            <dt class="muted">{words.rung(ladder, rung)}</dt>
            <dd>{words.rungTime(rung)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function LessonWords({ named }: { named: Named }): JSX.Element {
  const [name, explanation] = figureWords.value.mistake(named);
  const close = (): void => {
    lesson.value = undefined;
  };
  return (
    <>
      <div class="row">
        <h2>{name}</h2>
        <IconButton icon={Eye} label={debugWords.value.openInWatch} onClick={openInWatch} />
        <IconButton icon={X} label={t.value.app.close} onClick={close} />
      </div>
      <p>{explanation}</p>
    </>
  );
}

function Texts({ found }: { found: Finding }): JSX.Element {
  const words = debugWords.value;
  const hasRun = found.fault.kind === "wrong" || found.output !== "";
  return (
    <div class="texts">
      <div class="row">
        <label class="grow muted" for="counter-example">
          {words.counterExample}
        </label>
        <CopyButton label={words.copyInput} text={() => found.input} />
        <IconButton icon={Eye} label={words.openInWatch} onClick={openInWatch} />
      </div>
      <textarea id="counter-example" readOnly wrap="off" value={found.input} />
      <dl class="outputs">
        <dt class="muted">{words.expected}</dt>
        <dd>
          <Output text={found.expected} tone={found.cases > 1 ? "" : "won"} />
        </dd>
        {hasRun && (
          <>
            <dt class="muted">{words.got}</dt>
            <dd>
              {found.output.trim() ? (
                <Output text={found.output} tone={found.cases > 1 ? "" : "lost"} />
              ) : (
                words.nothing
              )}
            </dd>
          </>
        )}
      </dl>
    </div>
  );
}

function Output({ text, tone }: { text: string; tone: string }): JSX.Element {
  const trimmed = text.trimEnd();
  // A long one scrolls, which takes the focus.
  const isLong = trimmed.length > 40 || trimmed.split("\n").length > 3;
  return (
    <samp class={tone} tabIndex={isLong ? 0 : undefined}>
      {trimmed}
    </samp>
  );
}
