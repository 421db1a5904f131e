import "./gallery.css";
import type { JSX } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import { t } from "../i18n/language";
import { autoplay } from "../playback/playback";
import { EXAMPLES, exampleText, openExample } from "../text/examples";
import { Dialog } from "../ui/Dialog";
import { modeName } from "./modes";

export function Gallery({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t.value.app.examples} onClose={onClose} wide>
      <div class="gallery">
        {EXAMPLES.map((example) => {
          const [title, lesson] = t.value.examples[example];
          const open = (): void => {
            openExample(example);
            if (modeName.value !== "puzzle") autoplay();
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
