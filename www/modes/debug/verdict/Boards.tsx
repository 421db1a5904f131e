import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exhibit } from "../../../engine/workshop";
import { debugWords } from "../../../i18n/debugWords";
import { t } from "../../../i18n/language";
import { guestEnd, rewind, seek, time, togglePlaying } from "../../../playback/playback";
import { Transport } from "../../../playback/Transport";
import { prefersStillness } from "../../../ui/media";
import { announce } from "../../../ui/notices";
import { wrongCells } from "../table";
import { keepShowing, mistakenRun, rightRun } from "./runs";

/** The right escape, and beside it the run of a named mistake, on one clock. */
export function Boards({ exhibit, isStill = false }: { exhibit: Exhibit; isStill?: boolean }): JSX.Element {
  const words = debugWords.value;
  const { map, route, belief, output } = exhibit;
  const figures = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const onFailure = (): void => announce(t.peek().app.workerFailed, "alert");
    const runs = [
      rightRun({ map, route, belief, output }, onFailure),
      ...(belief ? [mistakenRun(belief)] : []),
    ];
    const hasParted = computed(() => !!belief && time.value >= belief.parting);
    const marks = computed(() => wrongCells.value ?? (hasParted.value && belief ? belief.marks : []));
    const canvases = [...(figures.current?.querySelectorAll("canvas") ?? [])];
    const stops = runs.map((run, n) => canvases[n] && keepShowing(canvases[n], run, marks));
    let isShown = true;
    rewind();
    guestEnd.value = 0;
    void Promise.all(runs.map(({ end }) => end)).then((ends) => {
      if (!isShown) return;
      guestEnd.value = Math.max(...ends);
      if (prefersStillness.peek()) seek(belief?.parting ?? 0);
      else if (!isStill) togglePlaying();
    });
    return () => {
      isShown = false;
      for (const stop of stops) stop?.();
      guestEnd.value = undefined;
      rewind();
    };
  }, [map, route, belief, output, isStill]);
  return (
    <div class="boards">
      <div class="runs" ref={figures}>
        <figure>
          <figcaption>
            {output ? `${words.right}: ` : words.ownMap}
            <samp class="won">{output}</samp>
          </figcaption>
          <canvas role="img" aria-label={words.rightBoard} />
        </figure>
        {belief && (
          <figure>
            <figcaption>
              {words.mistaken}: <samp class="lost">{belief.output}</samp>
            </figcaption>
            <canvas role="img" aria-label={words.mistakenBoard} />
          </figure>
        )}
      </div>
      {belief && !wrongCells.value && <p class="muted parting">{words.parting(belief)}</p>}
      <Transport />
    </div>
  );
}
