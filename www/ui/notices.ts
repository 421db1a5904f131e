import { signal } from "@preact/signals";

interface Notice {
  text: string;
  /** News goes by itself, and an alert when another map opens. The others stay until dismissed. */
  kind: "news" | "alert" | "warning" | "offer";
  action?: { label: string; act: () => void };
}

const NEWS_MS = 6000;

export const notices = signal<Notice[]>([]);

export function announce(text: string, kind: Notice["kind"] = "news", action?: Notice["action"]): void {
  const notice = { text, kind, action };
  notices.value = [...notices.peek().filter((old) => old.kind !== "news" && old.text !== text), notice];
  if (kind === "news") setTimeout(() => dismiss(notice), NEWS_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function dismissAll(unwanted: Notice["kind"]): void {
  notices.value = notices.peek().filter(({ kind }) => kind !== unwanted);
}
