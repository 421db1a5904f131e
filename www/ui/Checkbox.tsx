import type { JSX } from "preact";

interface Props {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Checkbox({ label, isOn, onChange }: Props): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** The props of a checkbox whose state is a signal. */
export const boundTo = (state: { value: boolean }): Omit<Props, "label"> => ({
  isOn: state.value,
  onChange(isOn) {
    state.value = isOn;
  },
});
