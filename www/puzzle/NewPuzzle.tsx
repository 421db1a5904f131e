import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { announce } from "../app/notices";

import { Lane } from "../engine/lane";
import type { Difficulty } from "../engine/workshop";
import { t } from "../i18n/language";
import { openPuzzle } from "./play";

const KINDS = ["native", "fire", "falling"] as const;
const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
const lane = new Lane();

export function NewPuzzle(): JSX.Element {
  const words = t.value.puzzle;
  const [kind, difficulty] = [useSignal<(typeof KINDS)[number]>("native"), useSignal<Difficulty>("medium")];
  const generate = async (): Promise<void> => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const text = await lane
      .run((jobs) => jobs.puzzle(kind.value, seed, difficulty.value))
      .catch(() => announce(words.notGenerated, "alert"));
    if (text) openPuzzle(text);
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
        {words.newPuzzle}
      </button>
    </section>
  );
}
