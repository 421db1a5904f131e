import type { JSX } from "preact";
import type { Size } from "../../engine/wasm";
import { editWords } from "../../i18n/editWords";

interface Props {
  size: Size;
  most: number;
  onChange: (size: Size) => void;
}

export function SizeFields({ size, most, onChange }: Props): JSX.Element {
  const field = (axis: keyof Size): JSX.Element => (
    <input
      type="number"
      class="side"
      aria-label={editWords.value[axis]}
      title={editWords.value[axis]}
      required
      min={1}
      max={most}
      value={size[axis]}
      onChange={({ currentTarget }) =>
        currentTarget.reportValidity() && onChange({ ...size, [axis]: currentTarget.valueAsNumber })
      }
    />
  );
  return (
    <>
      {field("width")}×{field("height")}
    </>
  );
}
