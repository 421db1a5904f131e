import "./layers.css";
import type { JSX } from "preact";
import type { LegendEntry } from "./layers";

export function Legend({ entries }: { entries: LegendEntry[] }): JSX.Element {
  return (
    <p class="legend muted">
      {entries.map(({ colours: [first, last = first], label, shape = "" }) => (
        <span key={label}>
          <i class={shape} style={{ "--first": first, "--last": last }} />
          {label}
        </span>
      ))}
    </p>
  );
}
