import { useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { spanOf } from "../../board/frames";
import { paint } from "../../board/paint";
import { GridMap, utf8 } from "../../engine/wasm";
import type { Exhibit } from "../../engine/workshop";
import { t } from "../../i18n/language";
import { prefersDark, prefersStillness } from "../../ui/media";

const MS_PER_SECOND = 700;
const WIDTH = 720;
const HEIGHT = 400;

/** The right run and the mistaken one, side by side, up to the second at which they part. */
export function Comparison({ exhibit }: { exhibit: Exhibit }): JSX.Element {
  const words = t.value.debug;
  const dark = prefersDark.value;
  const figures = useRef<HTMLDivElement>(null);
  const replays = useSignal(0);
  const replay = replays.value;
  useEffect(() => {
    const { runs, parting, marks } = exhibit;
    const canvases = figures.current?.querySelectorAll("canvas");
    const shows = runs.map((run, n) => {
      const map = GridMap.read(utf8(run.map), "native");
      return {
        map,
        facts: map.facts(),
        frames: run.frames.map((cells) => map.frame(cells)),
        canvas: canvases?.[n],
      };
    });
    const began = performance.now();
    let frame = requestAnimationFrame(function animate(now) {
      const isStill = prefersStillness.peek() && replay === 0;
      const time = isStill ? parting : Math.min(parting, Math.max(0, (now - began) / MS_PER_SECOND - 1));
      const look = {
        runnerTime: time,
        worldTime: time,
        showsReach: true,
        marks: time < parting ? [] : marks,
      };
      const span = spanOf(look);
      for (const show of shows) {
        const [before, after] = [span.from, span.to].map((second) => show.frames[second]);
        if (show.canvas && before && after)
          paint(show.canvas, show, { look, frames: { ...span, before, after } });
      }
      if (time < parting) frame = requestAnimationFrame(animate);
    });
    return () => {
      cancelAnimationFrame(frame);
      for (const { map } of shows) map.free();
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
