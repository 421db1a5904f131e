import { Check, Star } from "lucide-preact";
import type { JSX } from "preact";
import { showCase } from "../../document/document";
import { puzzleWords } from "../../i18n/puzzleWords";
import { CHAPTERS } from "../../library/sets";
import { stage } from "../../solution/stage";
import { isLadder, level, marks } from "./levels";
import type { Mark } from "./progress";

/** A file may have 100,000 cases, so only those around the one on the board are offered. */
const MOST_SHOWN = 64;

export function Ladder(): JSX.Element | null {
  const words = puzzleWords.value;
  const count = marks.value.length;
  if (count === 0) return null;
  const first = Math.max(0, Math.min(level.value - MOST_SHOWN / 2, count - MOST_SHOWN));
  const around = Array.from({ length: Math.min(count, MOST_SHOWN) }, (_, n) => first + n);
  return (
    <section class="card">
      <h2>{words.ladder(isLadder.value, marks.value.filter(Boolean).length, count)}</h2>
      {isLadder.value ? (
        CHAPTERS.map(({ name, indices }) => (
          <div key={name}>
            <h3 class="muted">{words.chapters[name]}</h3>
            <Levels indices={indices} />
          </div>
        ))
      ) : (
        <Levels indices={around} />
      )}
    </section>
  );
}

function Levels({ indices }: { indices: number[] }): JSX.Element {
  const words = puzzleWords.value;
  return (
    <div class="ladder">
      {indices.map((index) => {
        const mark = marks.value[index];
        const name = words.level(index + 1, stage.value?.cases[index]?.title ?? "", mark);
        return (
          <button
            key={index}
            type="button"
            class={mark && `marked-${mark}`}
            aria-current={index === level.value}
            aria-label={name}
            title={name}
            onClick={() => showCase(index)}
          >
            {index + 1}
            <MarkIcon mark={mark} size={12} />
          </button>
        );
      })}
    </div>
  );
}

export function MarkIcon({ mark, size }: { mark?: Mark; size: number }): JSX.Element | undefined {
  if (mark === "par") return <Star class="par" size={size} fill="currentColor" />;
  return mark && <Check class="solved" size={size} strokeWidth={3} />;
}
