import { effect, signal } from "@preact/signals";
import { mode } from "../app/mode";
import { Lane } from "../engine/lane";
import { explainNoWayOut, type NoWayOut, nativeText } from "../engine/wasm";
import { answer } from "../solution/answer";
import { stage } from "../solution/stage";

/** The reason takes some twenty searches. */
const MOST_CELLS_HERE = 20_000;

/** Why the map has no way out, once that is known. */
export const reason = signal<NoWayOut | undefined>(undefined);

const lane = new Lane();

export function followAnswer(): void {
  effect(() => {
    lane.cancel();
    reason.value = undefined;
    if (!stage.value || answer.value?.seconds !== null) return;
    const { game, facts } = stage.value;
    if (facts.size.width * facts.size.height <= MOST_CELLS_HERE) {
      reason.value = explainNoWayOut(game) ?? undefined;
    } else if (mode.value === "watch") {
      const text = nativeText(game);
      const keep = (found?: NoWayOut | null): void => {
        if (found) reason.value = found;
      };
      // The answer stands without its reason.
      lane.run<NoWayOut | null>((jobs) => jobs.reason(text)).then(keep, () => undefined);
    }
  });
}
