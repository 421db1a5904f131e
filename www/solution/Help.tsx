import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";

/** A few words, and after them a way to all the rules. */
export function WithHelp({ text }: { text: string }): JSX.Element {
  const { title, topics } = t.value.help;
  const isOpen = useSignal(false);
  const toggle = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  return (
    <>
      <p class="muted">
        {text}{" "}
        <button type="button" class="link" onClick={toggle(true)}>
          {title}
        </button>
      </p>
      {isOpen.value && (
        <Dialog title={title} onClose={toggle(false)}>
          {topics.map(([topic, explanation]) => (
            <p key={topic}>
              <strong>{topic}</strong> {explanation}
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
