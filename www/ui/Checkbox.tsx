import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  label: string;
  hint?: string;
  state: Signal<boolean>;
  /** On, whatever `state` says. */
  forced?: boolean;
}

export function Checkbox({ label, hint, state, forced = false }: Props): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={forced || state.value}
        disabled={forced}
        onChange={(event) => {
          state.value = event.currentTarget.checked;
        }}
      />
      <span>
        {label} {hint && <span class="muted">{hint}</span>}
      </span>
    </label>
  );
}
