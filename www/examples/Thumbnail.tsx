import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersDark } from "../app/media";
import { drawThumbnail, type Format, Game } from "../engine/wasm";

const [WIDTH, HEIGHT] = [400, 240];

interface Props {
  text: string;
  format?: Format;
  index?: number;
}

export function Thumbnail({ text, format, index }: Props): JSX.Element {
  const [canvas, dark] = [useRef<HTMLCanvasElement>(null), prefersDark.value];
  useLayoutEffect(() => {
    try {
      const game = new Game(text, { format, case: index });
      if (canvas.current) drawThumbnail(game, canvas.current, dark);
      game.free();
    } catch {
      // A draft may be faulty, and then has no picture.
    }
  }, [text, format, index, dark, canvas]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />;
}
