import { computed, signal } from "@preact/signals";
import { en } from "./en";
import { ko } from "./ko";

const MESSAGES = { en, ko };
const KEY = "gridescape.language";
type Language = keyof typeof MESSAGES;

function chosen(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const wishes = [chosen(), ...navigator.languages].map((tag) => tag?.split("-")[0]);

export const language = signal(
  wishes.find((tag): tag is Language => tag !== undefined && tag in MESSAGES) ?? "en",
);
export const otherLanguage = computed((): Language => (language.value === "en" ? "ko" : "en"));

/** The messages, in the page's language. */
export const t = computed(() => MESSAGES[language.value]);

language.subscribe((tag) => {
  document.documentElement.lang = tag;
});

export function switchLanguage(): void {
  language.value = otherLanguage.value;
  try {
    localStorage.setItem(KEY, language.value);
  } catch {
    // It holds for this visit.
  }
}
