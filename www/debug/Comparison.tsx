import { useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { prefersDark, prefersStillness } from "../app/media";
import { type Exhibit, Replay } from "../engine/wasm";
import { t } from "../i18n/language";
import { problem } from "./session";

const MS_PER_SECOND = 700;
const [WIDTH, HEIGHT] = [720, 400];

/** The right run and the mistaken one, side by side, up to the second at which they part. */
export function Comparison({ exhibit }: { exhibit: Exhibit }): JSX.Element {
  const [words, dark, canvases] = [t.value.debug, prefersDark.value, useRef<HTMLDivElement>(null)];
  const [facts, plays] = [useSignal({ parting: 0, outputs: ["", ""] }), useSignal(0)];
  const play = plays.value;
  useEffect(() => {
    const replay = new Replay(exhibit.input, problem.peek(), exhibit.mistake, exhibit.variant);
    const [parting, began] = [replay.parting(), performance.now()];
    facts.value = { parting, outputs: [replay.output(false), replay.output(true)] };
    let frame = requestAnimationFrame(function paint(now) {
      const isStill = prefersStillness.peek() && play === 0;
      const time = isStill ? parting : Math.min(parting, Math.max(0, (now - began) / MS_PER_SECOND - 1));
      for (const [n, canvas] of [...(canvases.current?.querySelectorAll("canvas") ?? [])].entries())
        replay.draw(n === 1, canvas, time, dark);
      if (time < parting) frame = requestAnimationFrame(paint);
    });
    return () => {
      cancelAnimationFrame(frame);
      replay.free();
    };
  }, [exhibit, dark, play, facts, canvases]);
  return (
    <div class="comparison">
      <div class="runs" ref={canvases}>
        {[words.right, words.mistaken].map((caption, n) => (
          <figure key={caption}>
            <figcaption>
              {caption}: <samp class={n ? "lost" : "won"}>{facts.value.outputs[n]}</samp>
            </figcaption>
            <canvas width={WIDTH} height={HEIGHT} />
          </figure>
        ))}
      </div>
      <div class="row">
        <p class="grow muted">
          <strong>{words.mistake(exhibit)[0]}.</strong> {words.parting(facts.value.parting)}
        </p>
        <button type="button" onClick={() => plays.value++}>
          <RotateCcw size={17} />
          {words.watchAgain}
        </button>
      </div>
    </div>
  );
}
