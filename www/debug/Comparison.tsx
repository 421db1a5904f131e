import { useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { prefersDark, prefersStillness } from "../app/media";
import { drawBelief, Game } from "../engine/wasm";
import type { Exhibit } from "../engine/workshop";
import { t } from "../i18n/language";

const MS_PER_SECOND = 700;
const [WIDTH, HEIGHT] = [720, 400];

/** The right run and the mistaken one, side by side, up to the second at which they part. */
export function Comparison({ exhibit }: { exhibit: Exhibit }): JSX.Element {
  const [words, dark, figures] = [t.value.debug, prefersDark.value, useRef<HTMLDivElement>(null)];
  const replays = useSignal(0);
  const replay = replays.value;
  useEffect(() => {
    const { runs, parting, marks } = exhibit;
    const canvases = figures.current?.querySelectorAll("canvas");
    const shows = runs.map(({ map, frames }, n) => ({ game: new Game(map), frames, canvas: canvases?.[n] }));
    const began = performance.now();
    let frame = requestAnimationFrame(function paint(now) {
      const isStill = prefersStillness.peek() && replay === 0;
      const time = isStill ? parting : Math.min(parting, Math.max(0, (now - began) / MS_PER_SECOND - 1));
      for (const { game, frames, canvas } of shows)
        if (canvas) drawBelief(game, canvas, frames, time < parting ? [] : marks, time, dark);
      if (time < parting) frame = requestAnimationFrame(paint);
    });
    return () => {
      cancelAnimationFrame(frame);
      for (const { game } of shows) game.free();
    };
  }, [exhibit, dark, replay, figures]);
  return (
    <div class="comparison">
      <div class="runs" ref={figures}>
        {[words.right, words.mistaken].map((caption, n) => (
          <figure key={caption}>
            <figcaption>
              {caption}: <samp class={n ? "lost" : "won"}>{exhibit.runs[n]?.output}</samp>
            </figcaption>
            <canvas width={WIDTH} height={HEIGHT} />
          </figure>
        ))}
      </div>
      <div class="row">
        <p class="grow muted">
          <strong>{words.mistake(exhibit)[0]}.</strong> {words.parting(exhibit.parting)}
        </p>
        <button type="button" onClick={() => replays.value++}>
          <RotateCcw size={17} />
          {words.watchAgain}
        </button>
      </div>
    </div>
  );
}
