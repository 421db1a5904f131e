import "./board.css";
import type { ReadonlySignal } from "@preact/signals";
import { Maximize, ZoomIn } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { embedded } from "../document/opening";
import { t } from "../i18n/language";
import { isOfDocument, reading } from "../solution/reading";
import { shown, stage } from "../solution/stage";
import { isLive, status } from "../solution/status";
import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/keys";
import { fitToView, isFitted, panBy, zoomBy } from "./camera";
import { followGestures, type Tool } from "./gestures";
import type { Look } from "./look";
import { keepPainted } from "./repaint";

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

interface Props {
  look: ReadonlySignal<Look>;
  tool: Tool;
  /** What lies over the map. */
  overlay?: ComponentChildren;
}

/** The map's title, with buttons beside it and its note below. */
export function BoardBar({ children }: { children?: ComponentChildren }): JSX.Element {
  const words = t.value.board;
  const facts = shown.value?.facts;
  const { cases = [], index = 0 } = stage.value ?? {};
  return (
    <div class="board-head">
      <div class="board-bar">
        <h2>{facts?.title || (cases.length > 1 ? t.value.cases.name(index + 1) : words.untitled)}</h2>
        {facts && <span class="muted">{words.facts(facts)}</span>}
        <div class="buttons">{children}</div>
      </div>
      {facts?.note && (
        <p class="map-note" tabIndex={embedded.value ? 0 : undefined}>
          {facts.note}
        </p>
      )}
    </div>
  );
}

export function ZoomButtons(): JSX.Element {
  const words = t.value.board;
  const pans: Record<string, [number, number]> = { Left: [1, 0], Right: [-1, 0], Up: [0, 1], Down: [0, -1] };
  const zoomIn = (): void => zoomBy(ZOOM_STEP);
  const zoomOut = (): void => zoomBy(1 / ZOOM_STEP);
  const fit = (): void => {
    // The button is about to go.
    document.querySelector<HTMLElement>(".board canvas")?.focus({ preventScroll: true });
    fitToView();
  };
  useKeys([
    { keys: ["+", "="], name: words.zoomIn, act: zoomIn },
    { keys: ["-"], name: words.zoomOut, act: zoomOut },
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
      {!isFitted.value && <IconButton icon={Maximize} label={words.fit} onClick={fit} />}
      <IconButton class="wide-only" icon={ZoomIn} label={words.zoomIn} onClick={zoomIn} />
    </>
  );
}

export function Board({ look, tool, overlay }: Props): JSX.Element {
  const words = t.value.board;
  const isStale = shown.value !== undefined && !isLive.value;
  const error = reading.value?.error;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestTool = useRef(tool);
  latestTool.current = tool;
  useLayoutEffect(() => {
    if (canvas.current) followGestures(canvas.current, () => latestTool.current);
  }, []);
  useLayoutEffect(() => (canvas.current ? keepPainted(canvas.current, look) : undefined), [look]);
  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the arrow keys on */}
      <canvas
        ref={canvas}
        class={`${isFitted.value && !tool.press ? "fitted" : ""} ${isStale ? "stale" : ""}`}
        role="application"
        tabIndex={0}
        aria-label={words.label}
        aria-description={words.keys}
      />
      {isStale && !isOfDocument(stage.value) && (
        <p class="on-board">{`${words.stale} ${status.value === "faulty" && error ? words.errorIn(error.line) : ""}`}</p>
      )}
      {overlay}
    </div>
  );
}
