import "./gallery.css";
import type { JSX } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import { casesOf } from "../engine/cases";
import { t } from "../i18n/language";
import { puzzleWords } from "../i18n/puzzleWords";
import { CHAPTERS, examples, ladder, openSet } from "../library/sets";
import { autoplay } from "../playback/playback";
import { Dialog } from "../ui/Dialog";
import { modeName, switchMode } from "./modes";

export function Gallery({ onClose }: { onClose: () => void }): JSX.Element {
  const words = puzzleWords.value;
  const watch = (): void => {
    if (modeName.value !== "puzzle") autoplay();
    onClose();
  };
  const play = (): void => {
    void switchMode("puzzle");
    onClose();
  };
  return (
    <Dialog title={t.value.app.examples} onClose={onClose} wide>
      <Shelf text={examples.value} onOpen={watch} />
      {CHAPTERS.map(({ name, indices }) => (
        <section key={name}>
          <h3>{words.shelf(words.chapters[name])}</h3>
          <Shelf text={ladder.value} indices={indices} onOpen={play} />
        </section>
      ))}
    </Dialog>
  );
}

interface Props {
  text: string;
  /** The set's maps that are shown, with their numbers. Without it, all are. */
  indices?: number[];
  onOpen: () => void;
}

function Shelf({ text, indices, onOpen }: Props): JSX.Element {
  return (
    <div class="gallery">
      {casesOf(text).map((entry, index) => {
        const open = (): void => {
          openSet(text, index);
          onOpen();
        };
        return (
          (indices?.includes(index) ?? true) && (
            <button key={index} type="button" onClick={open}>
              <Thumbnail text={text} entry={entry} />
              <strong>{indices ? `${index + 1}. ${entry.title}` : entry.title}</strong>
              <span class="muted">{entry.note}</span>
            </button>
          )
        );
      })}
    </div>
  );
}
