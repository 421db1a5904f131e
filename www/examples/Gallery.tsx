import "./gallery.css";
import type { JSX } from "preact";
import { Dialog } from "../app/Dialog";
import { t } from "../i18n/language";
import { EXAMPLES, exampleText, openExample } from "./examples";
import { Thumbnail } from "./Thumbnail";

export function Gallery({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t.value.app.examples} onClose={onClose} wide>
      <div class="gallery">
        {EXAMPLES.map((example) => {
          const [title, lesson] = t.value.examples[example];
          const open = (): void => {
            openExample(example);
            onClose();
          };
          return (
            <button key={example} type="button" onClick={open}>
              <Thumbnail text={exampleText(example)} />
              <strong>{title}</strong>
              <span class="muted">{lesson}</span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
