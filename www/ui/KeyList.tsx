import "./keys.css";
import type { JSX } from "preact";
import { t } from "../i18n/language";
import { Dialog } from "./Dialog";
import { activeShortcuts } from "./keys";

const SIGNS: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};
const printed = (key: string): string =>
  key.replace(/Arrow\w+|Escape|^ $|\b[a-z]$/, (part) => SIGNS[part] ?? part.toUpperCase());

export function KeyList({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t.value.app.keys} onClose={onClose}>
      <dl class="keys">
        {activeShortcuts().map(({ keys, name, onBoard }) => (
          <div key={name}>
            <dt>
              {name} {onBoard && <span class="muted">{t.value.app.onBoard}</span>}
            </dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{printed(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
