import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isLightText } from "../engine/budget";
import { type CaseEntry, linesOf, readCases } from "../engine/cases";
import { type Format, GridMap, utf8, withHandle } from "../engine/wasm";
import { prefersDark } from "../ui/media";
import { paint } from "./paint";

const WIDTH = 400;
const HEIGHT = 240;

interface Props {
  text: string;
  format?: Format;
  index?: number;
}

/** A text that is faulty or heavy has no picture. */
export function Thumbnail({ text, format, index = 0 }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = prefersDark.value;
  useLayoutEffect(() => {
    const cases: CaseEntry[] = [];
    if (isLightText(text)) readCases(text, format, (entry) => cases.push(entry));
    const entry = cases[index];
    if (!entry) return;
    withHandle(GridMap.read(utf8(linesOf(text, entry)), entry.format), (map) => {
      if (canvas.current) paint(canvas.current, { map, facts: map.facts() });
    });
  }, [text, format, index, dark]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />;
}
