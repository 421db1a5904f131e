import type { JSX } from "preact";
import { change } from "../document/document";
import { t } from "../i18n/language";
import { formatTitle } from "../i18n/names";
import { reading } from "./reading";

/** A bare list of lists could be any of several problems' input, so it asks. */
export function WhichList(): JSX.Element | undefined {
  const { error, cases = [] } = reading.value ?? {};
  const remarks = [error?.detail, ...(cases[0]?.notes ?? []).map(({ detail }) => detail)];
  const doubt = remarks.find((remark) => remark?.kind === "whichList");
  return (
    doubt && (
      <fieldset class="which-list">
        <legend>{t.value.text.whichList}</legend>
        {[doubt.format, ...doubt.others].map((format) => (
          <button key={format} type="button" onClick={() => change({ format, isFormatImplied: true })}>
            {formatTitle(format)}
          </button>
        ))}
      </fieldset>
    )
  );
}
