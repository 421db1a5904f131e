import type { JSX } from "preact";
import { constants, type Format } from "../engine/wasm";
import { t } from "../i18n/language";

/** What each character of a format stands for. */
export function Key({ format }: { format: Format }): JSX.Element {
  const symbols = constants().formats.find(({ name }) => name === format)?.symbols;
  return (
    <p class="muted key">
      {symbols?.map(([symbol, thing]) => (
        <span key={symbol}>
          <samp>{symbol}</samp> {t.value.things[thing]}
        </span>
      ))}
    </p>
  );
}
