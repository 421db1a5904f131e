// The puzzle of the day comes from the player's own date, and from nothing else.

import { computed } from "@preact/signals";
import { doc } from "../../document/document";
import type { Difficulty } from "../../engine/judge";
import { stage } from "../../solution/stage";

export const DAILY = "daily";
const DAILY_KINDS = ["native", "fire", "falling", "blizzards"] as const;
export const KINDS = [...DAILY_KINDS, "maze", "breaker-k"] as const;
export type Recipe = [kind: (typeof KINDS)[number], seed: number, difficulty: Difficulty];

const DAY_MS = 86_400_000;

/** Such as `2027-01-31`. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function recipeOf(date: string): Recipe {
  const day = Date.parse(date) / DAY_MS;
  return [DAILY_KINDS[day % DAILY_KINDS.length] ?? "native", day, "hard"];
}

/** The day whose puzzle is on the board. Its title ends in the date, in any language. A game may run past midnight. */
export const dailyDate = computed(() => {
  const yesterday = new Date(Date.parse(today()) - DAY_MS).toISOString().slice(0, 10);
  const title = doc.value.borrowed ? stage.value?.facts.title : undefined;
  return [today(), yesterday].find((date) => title?.endsWith(` · ${date}`));
});
