// Mouse, touch and pen on the board. Two fingers always zoom and pan.

import { type Point, panBy, zoomBy } from "./camera";

const WHEEL_ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 33;

export function followGestures(canvas: HTMLCanvasElement): void {
  const pointers = new Map<number, Point>();
  const pointOf = (event: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
  };
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, pointOf(event));
    drag(before, [...pointers.values()]);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1) * (event.ctrlKey ? 5 : 1);
      zoomBy(Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL), pointOf(event));
    },
    { passive: false },
  );
}

function drag(before: Point[], after: Point[]): void {
  const [from, to] = [centre(before), centre(after)];
  panBy(to.x - from.x, to.y - from.y);
  if (spread(before) > 0) zoomBy(spread(after) / spread(before), to);
}

function centre(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

const spread = ([a, b]: Point[]): number => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0);
