import { computed } from "@preact/signals";
import { en } from "./en";

/** The messages, in the page's language. */
export const t = computed(() => en);
