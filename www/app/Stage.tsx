import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Board } from "../board/Board";
import type { Look } from "../board/look";
import { embedded } from "../document/opening";
import { mode } from "./modes";

/** The bare map, for the moment in which a mode is loading. */
export const BARE = signal<Look>({});

export function Stage({ children }: { children?: ComponentChildren }): JSX.Element {
  const { view = BARE, tool = {}, Actions, Toolbar, Overlay, Controls } = mode.value ?? {};
  return (
    <div class="stage">
      <Board
        look={view}
        tool={tool}
        actions={Actions && !embedded.value && <Actions />}
        toolbar={Toolbar && <Toolbar />}
        overlay={Overlay && !embedded.value && <Overlay />}
      />
      {Controls && <Controls />}
      {children}
    </div>
  );
}
