// The cases of the document's text, with their answers.

import { computed, effect, signal, untracked } from "@preact/signals";
import { proxy } from "comlink";
import { announce } from "../app/notices";
import { doc } from "../document/document";
import { type CaseEntry, readCases } from "../engine/cases";
import { Lane } from "../engine/lane";
import type { Format, TextError } from "../engine/wasm";
import { t } from "../i18n/language";

/** Any text this short is read within a frame, so its answer never lags a keystroke. */
const LONGEST_INSTANT_TEXT = 40_000;

export interface Reading {
  text: string;
  format?: Format;
  cases: CaseEntry[];
  error?: TextError;
  state: "reading" | "cancelled" | "done";
}

export const reading = signal<Reading>({ text: "", cases: [], state: "done" });
const lane = new Lane();

export function followText(): void {
  const text = computed(() => doc.value.text);
  const format = computed(() => doc.value.format);
  effect(() => {
    const [current, forced] = [text.value, format.value];
    untracked(() =>
      current.length > LONGEST_INSTANT_TEXT ? void readInWorker(current, forced) : readNow(current, forced),
    );
  });
}

export function cancelReading(): void {
  lane.cancel();
  reading.value = { ...reading.value, state: "cancelled" };
}

function readNow(text: string, format: Format | undefined): void {
  lane.cancel();
  const cases: CaseEntry[] = [];
  const error = readCases(text, format, (entry) => cases.push(entry));
  reading.value = { text, format, cases, error, state: "done" };
}

let latest: object | undefined;

async function readInWorker(text: string, format: Format | undefined): Promise<void> {
  const job = { cases: [] as CaseEntry[] };
  latest = job;
  const report = (batch: CaseEntry[]): void => {
    job.cases = job.cases.concat(batch);
    if (latest === job && reading.value.state === "reading")
      reading.value = { ...reading.value, cases: job.cases };
  };
  reading.value = { text, format, cases: [], state: "reading" };
  try {
    const result = await lane.run((jobs) => {
      job.cases = [];
      return jobs.read(text, format, proxy(report));
    });
    if (result) reading.value = { text, format, cases: job.cases, error: result.error, state: "done" };
  } catch {
    cancelReading();
    announce(t.value.app.workerFailed, "alert");
  }
}
