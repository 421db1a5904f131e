import { computed } from "@preact/signals";
import { replace } from "../document/document";
import type { Translations } from "../i18n/en/messages";
import { library as ko } from "../i18n/ko/library";
import { inLanguage } from "../i18n/language";
import { demo } from "./demo";
import others from "./examples.txt?raw";
import blizzards from "./ladder/blizzards.txt?raw";
import fire from "./ladder/fire.txt?raw";
import rocks from "./ladder/rocks.txt?raw";
import together from "./ladder/together.txt?raw";
import { followLanguage, translated } from "./translate";

const CHAPTER_TEXTS = { fire, rocks, blizzards, together };
const LADDER = Object.values(CHAPTER_TEXTS).join("\n");

const translations = inLanguage<Record<keyof typeof ko, Translations>>({
  en: { examples: {}, ladder: {} },
  ko,
});
export const examples = computed(() => `${demo.value}\n${translated(others, translations.value.examples)}`);
export const ladder = computed(() => translated(LADDER, translations.value.ladder));
followLanguage(examples);
followLanguage(ladder);

const titlesIn = (text: string): string[] => text.match(/(?<=^title: ).*/gm) ?? [];

/** The English titles. Progress is stored under them, so they never change. */
export const LEVEL_NAMES = titlesIn(LADDER);

export const CHAPTERS = Object.entries(CHAPTER_TEXTS).map(([name, text]) => ({
  name: name as keyof typeof CHAPTER_TEXTS,
  indices: titlesIn(text).map((title) => LEVEL_NAMES.indexOf(title)),
}));

export const openSet = (text: string, index = 0): void => replace(text, { index, borrowed: true });
