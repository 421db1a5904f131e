// How the board stands to the text. Whatever gives out an answer, a link or a file asks here.

import { computed } from "@preact/signals";
import { doc } from "../document/document";
import { halt } from "./halt";
import { isOfDocument, reading } from "./reading";
import { chosenIndex, stage, stroke } from "./stage";

export type Status = "empty" | "reading" | "current" | "stroke" | "faulty" | "cancelled" | "failed";

export const status = computed((): Status => {
  if (halt.value) return halt.value;
  if (stroke.value) return "stroke";
  if (!/\S/.test(doc.value.text)) return "empty";
  if (reading.value?.error) return "faulty";
  const staged = stage.value;
  return staged && isOfDocument(staged) && staged.index === chosenIndex(staged.cases) ? "current" : "reading";
});

/** The map on the board, if it is the text's. */
export const current = computed(() => (status.value === "current" ? stage.value : undefined));

/** Whether the board's map is worth an answer: it is the text's, or is about to be. */
export const isLive = computed(() => status.value === "current" || status.value === "stroke");
