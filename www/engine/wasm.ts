import type { ReadErrorKind } from "../../pkg/gridescape";

export * from "../../pkg/gridescape";
export { default as init } from "../../pkg/gridescape";

/** A text that could not be read, as plain data that can cross from the worker. */
export interface TextError {
  line: number;
  column: number;
  /** In English, without the place. */
  message: string;
  detail: ReadErrorKind;
}

/** `thrown` as a `TextError`. Anything else is a fault of ours, and is thrown on. */
export function asTextError(thrown: unknown): TextError {
  if (!(thrown instanceof Error && "line" in thrown)) throw thrown;
  const { line, column, message, detail } = thrown as Error & TextError;
  return { line, column, message: message.replace(/^\d+:\d+: /, ""), detail };
}

/** The engine takes long texts as bytes, because the browser encodes far faster than the bindings. */
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
