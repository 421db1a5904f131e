import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersDark } from "../app/media";
import { drawThumbnail, Game } from "../engine/wasm";

const [WIDTH, HEIGHT] = [400, 240];

export function Thumbnail({ text }: { text: string }): JSX.Element {
  const [canvas, dark] = [useRef<HTMLCanvasElement>(null), prefersDark.value];
  useLayoutEffect(() => {
    const game = new Game(text);
    if (canvas.current) drawThumbnail(game, canvas.current, dark);
    game.free();
  }, [text, dark, canvas]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />;
}
