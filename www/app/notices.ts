import { signal } from "@preact/signals";

interface Notice {
  text: string;
  /** An alert stays until it is dismissed. */
  kind: "news" | "alert";
}

const NEWS_MS = 6000;

export const notices = signal<Notice[]>([]);

export function announce(text: string, kind: Notice["kind"] = "news"): void {
  const notice = { text, kind };
  notices.value = [...notices.peek().filter((old) => old.kind === "alert" && old.text !== text), notice];
  if (kind === "news") setTimeout(() => dismiss(notice), NEWS_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
