import type { JSX } from "preact";
import { change, doc } from "../document/document";
import { allFormats, type Format } from "../engine/wasm";
import { t } from "../i18n/language";
import { formatTitle } from "../i18n/names";
import { Select } from "../ui/Select";

export function FormatPicker({ detected }: { detected: Format | undefined }): JSX.Element {
  const words = t.value.text;
  const { format } = doc.value;
  return (
    <label class="row" for="format">
      <span class="muted">{words.format}</span>
      <Select
        id="format"
        value={format ?? ""}
        onChange={(event) =>
          change({ format: (event.currentTarget.value as Format) || undefined, isFormatImplied: false })
        }
      >
        <option value="">
          {words.detect(format || !detected ? undefined : t.value.problems.origin(detected))}
        </option>
        {allFormats().map(({ name }) => (
          <option key={name} value={name}>
            {formatTitle(name)}
          </option>
        ))}
      </Select>
    </label>
  );
}
