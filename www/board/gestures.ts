// Mouse, touch and pen on the board. One pointer uses the mode's tool, or else pans. Two fingers,
// the middle button or Shift always pan, so painting and panning never compete.

import { embedded } from "../document/opening";
import type { Cell } from "../engine/wasm";
import { cellAt, type Point, panBy, zoomBy } from "./camera";
import { pointAt } from "./cursor";

const WHEEL_ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 33;
/** A pointer that moves less than this many pixels has tapped. */
const TAP_SLOP = 8;
const [MIDDLE_BUTTON, RIGHT_BUTTON, PEN_ERASER] = [1, 2, 5];

export interface Drag {
  /** The cells passed since the last call. They may be off the map. */
  move: (cells: Cell[]) => void;
  finish: () => void;
  cancel: () => void;
}

export interface Tool {
  press?: (cell: Cell, erases: boolean) => Drag | undefined;
  tap?: (cell: Cell) => void;
}

export function followGestures(canvas: HTMLCanvasElement, tool: () => Tool): void {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;
  let tapStart: Point | undefined;
  const pointOf = (event: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };

  const mayScroll = (event: PointerEvent): boolean =>
    event.pointerType === "touch" && pointers.size === 1 && getComputedStyle(canvas).touchAction !== "none";

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    drag?.finish();
    if (tapStart && event.type === "pointerup") tool().tap?.(cellAt(tapStart));
    drag = tapStart = undefined;
  };

  canvas.onpointerdown = (event) => {
    // This click closes the popover, and a right-click that erases nothing opens the menu.
    if (document.querySelector(":popover-open") || (event.button === RIGHT_BUTTON && !tool().press)) return;
    // A field that is being typed in must commit its value before a stroke begins.
    canvas.focus({ preventScroll: true, focusVisible: false });
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    // A second finger means that the first was the start of a pinch.
    drag?.cancel();
    const usesTool = pointers.size === 1 && event.button !== MIDDLE_BUTTON && !event.shiftKey;
    if (usesTool) pointAt(cellAt(point));
    tapStart = usesTool ? point : undefined;
    drag = usesTool
      ? tool().press?.(cellAt(point), [RIGHT_BUTTON, PEN_ERASER].includes(event.button))
      : undefined;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    // A menu or a dialog can swallow the release.
    if (event.isTrusted && event.buttons === 0) release(event);
    const point = pointOf(event);
    const before = [...pointers.values()];
    if (drag || pointers.size === 0) pointAt(cellAt(point));
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, point);
    if (tapStart && spread([tapStart, point]) > TAP_SLOP) tapStart = undefined;
    if (drag)
      drag.move([...(event.getCoalescedEvents?.() ?? []), event].map((each) => cellAt(pointOf(each))));
    else if (!tapStart && !mayScroll(event)) panAndPinch(before, [...pointers.values()]);
  };
  canvas.onpointerup = canvas.onpointercancel = canvas.onlostpointercapture = release;
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && pointAt(undefined);
  canvas.oncontextmenu = (event) => tool().press && event.preventDefault();
  canvas.addEventListener(
    "wheel",
    (event) => {
      // The wheel scrolls the page that embeds us.
      if (embedded.value && !event.ctrlKey) return;
      event.preventDefault();
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1) * (event.ctrlKey ? 5 : 1);
      zoomBy(Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL), pointOf(event));
    },
    { passive: false },
  );
}

function panAndPinch(before: Point[], after: Point[]): void {
  const from = centre(before);
  const to = centre(after);
  panBy(to.x - from.x, to.y - from.y);
  if (spread(before) > 0) zoomBy(spread(after) / spread(before), to);
}

function centre(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

const spread = ([a, b]: Point[]): number => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0);
