import { useSignal, useSignalEffect } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { doc } from "../../document/document";

import { errand, runAside } from "../../engine/lane";
import type { Difficulty } from "../../engine/workshop";
import { puzzleWords } from "../../i18n/puzzleWords";
import { announce } from "../../ui/notices";
import { openPuzzle, standing } from "./play";

const KINDS = ["native", "fire", "falling", "blizzards"] as const;
const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

export function NewPuzzle(): JSX.Element {
  const words = puzzleWords.value;
  const kind = useSignal<(typeof KINDS)[number]>("native");
  const difficulty = useSignal<Difficulty>("medium");
  const cancel = useSignal<(() => void) | undefined>(undefined);
  const stop = (): void => {
    cancel.peek()?.();
    cancel.value = undefined;
  };
  // Whoever plays on, opens another map or leaves no longer wants the puzzle.
  useSignalEffect(() => {
    void [standing.value, doc.value];
    return stop;
  });
  const generate = (): void => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const fail = (): void => {
      stop();
      announce(words.notGenerated, "alert");
    };
    stop();
    cancel.value = runAside(errand("newPuzzle", kind.value, seed, difficulty.value), openPuzzle, fail);
  };
  return (
    <section class="card">
      <div class="row">
        <select
          aria-label={words.hazards}
          value={kind.value}
          onChange={(event) => {
            kind.value = KINDS[event.currentTarget.selectedIndex] ?? "native";
          }}
        >
          {KINDS.map((name) => (
            <option key={name} value={name}>
              {words.kinds[name]}
            </option>
          ))}
        </select>
        <select
          aria-label={words.difficulty}
          value={difficulty.value}
          onChange={(event) => {
            difficulty.value = event.currentTarget.value as Difficulty;
          }}
        >
          {DIFFICULTIES.map((name) => (
            <option key={name} value={name}>
              {words.difficulties[name]}
            </option>
          ))}
        </select>
      </div>
      <button type="button" onClick={generate}>
        <Dices size={17} />
        {cancel.value ? words.making : words.newPuzzle}
      </button>
    </section>
  );
}
