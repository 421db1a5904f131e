import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { MapFacts } from "../engine/wasm";
import { t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";

/** The rules that matter on this map, and a way to all the rest. */
export function Rules({ facts }: { facts: MapFacts | undefined }): JSX.Element {
  const words = t.value.answer;
  const isOpen = useSignal(false);
  const toggle = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  return (
    <>
      <p class="muted">
        {facts && `${words.rules(facts)} ${words.twists[facts.format] ?? ""} `}
        <button type="button" class="link" onClick={toggle(true)}>
          {t.value.help.title}
        </button>
      </p>
      {isOpen.value && (
        <Dialog title={t.value.help.title} onClose={toggle(false)}>
          {t.value.help.topics.map(([topic, text]) => (
            <p key={topic}>
              <strong>{topic}</strong> {text}
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
