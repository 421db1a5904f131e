// Work on the document can be cancelled, or fail. Either lasts until it changes, or is tried again.

import { computed, signal } from "@preact/signals";
import { type Document, doc } from "../document/document";

type Cause = "cancelled" | "failed";

const last = signal<{ doc: Document; cause: Cause } | undefined>(undefined);

export const halt = computed(() => (last.value?.doc === doc.value ? last.value.cause : undefined));

function stop(cause: Cause): void {
  last.value = { doc: doc.peek(), cause };
}

export const cancel = (): void => stop("cancelled");
export const fail = (): void => stop("failed");

export function resume(): void {
  last.value = undefined;
}
