import "./board.css";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../app/IconButton";
import { useKeys } from "../app/keys";
import { t } from "../i18n/language";
import { stage } from "../solution/stage";
import { fitToView, isFitted, panBy, zoomBy } from "./camera";
import { followGestures } from "./gestures";
import { keepPainted } from "./picture";

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

export function Board({
  actions,
  tools,
}: {
  actions: ComponentChildren;
  tools: ComponentChildren;
}): JSX.Element {
  const [words, facts, canvas] = [t.value.board, stage.value?.facts, useRef<HTMLCanvasElement>(null)];
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    followGestures(canvas.current);
    return keepPainted(canvas.current);
  }, [canvas]);
  const pans: Record<string, [number, number]> = { Left: [1, 0], Right: [-1, 0], Up: [0, 1], Down: [0, -1] };
  useKeys([
    { keys: ["+", "="], name: words.zoomIn, act: () => zoomBy(ZOOM_STEP) },
    { keys: ["-"], name: words.zoomOut, act: () => zoomBy(1 / ZOOM_STEP) },
    { keys: ["0"], name: words.fit, act: fitToView },
    {
      keys: Object.keys(pans).map((side) => `Shift+Arrow${side}`),
      name: words.pan,
      act: (key) => {
        const [x, y] = pans[key.replace("Shift+Arrow", "")] ?? [0, 0];
        panBy(x * PAN_STEP, y * PAN_STEP);
      },
    },
  ]);
  return (
    <>
      <div class="board-bar">
        <h2>{facts?.title || words.untitled}</h2>
        {facts && <span class="muted">{words.facts(facts)}</span>}
        <div class="buttons">
          {actions}
          <IconButton
            class="wide-only"
            icon={ZoomOut}
            label={words.zoomOut}
            onClick={() => zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            class="wide-only"
            icon={ZoomIn}
            label={words.zoomIn}
            onClick={() => zoomBy(ZOOM_STEP)}
          />
          <IconButton icon={Maximize} label={words.fit} onClick={fitToView} />
        </div>
      </div>
      {tools}
      <div class="board">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the arrow keys on */}
        <canvas
          ref={canvas}
          class={isFitted.value && !tools ? "fitted" : undefined}
          role="application"
          tabIndex={0}
          aria-label={words.label}
          aria-description={words.keys}
        />
      </div>
    </>
  );
}
