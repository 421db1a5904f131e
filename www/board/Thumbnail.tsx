import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { areLight, isLightText } from "../engine/budget";
import { type CaseEntry, linesOf } from "../engine/cases";
import { GridMap, utf8, withHandle } from "../engine/wasm";
import { prefersDark } from "../ui/media";
import { paint } from "./paint";

interface Props {
  text: string;
  /** One of the text's cases. A heavy one has no picture. */
  entry: CaseEntry;
  /** In the canvas's pixels. */
  width?: number;
}

export function Thumbnail({ text, entry, width = 400 }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = prefersDark.value;
  useLayoutEffect(() => {
    const own = canvas.current;
    const lines = areLight([entry]) ? linesOf(text, entry) : "";
    own?.getContext("2d")?.clearRect(0, 0, own.width, own.height);
    if (own && lines && isLightText(lines))
      withHandle(GridMap.read(utf8(lines), entry.format), (map) => paint(own, { map, facts: map.facts() }));
  }, [entry.key, dark]);
  return <canvas ref={canvas} width={width} height={width * 0.6} />;
}
