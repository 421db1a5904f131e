import type { JSX } from "preact";
import { Dialog } from "../app/Dialog";
import { announce } from "../app/notices";
import { doc } from "../document/document";
import { constants, type Format, misfit, rewriteText, utf8 } from "../engine/wasm";
import { t } from "../i18n/language";
import { span, stage } from "../solution/stage";
import { download } from "./files";

export function Save({ onClose }: { onClose: () => void }): JSX.Element {
  const [words, game] = [t.value.text, stage.value?.game];
  const save = (text: string): void => {
    download(text, "txt");
    onClose();
  };
  const saveAs = (format: Format): void => {
    const { text, format: from, index } = span.value;
    try {
      if (game) save(rewriteText(utf8(text), from, format, index, game));
    } catch {
      onClose();
      announce(words.otherCaseMisfit(format), "alert");
    }
  };
  return (
    <Dialog title={words.save} onClose={onClose}>
      <button type="button" class="primary" onClick={() => save(doc.value.text)}>
        {words.saveAsItIs}
      </button>
      {constants().formats.map(({ name }) => {
        const problem = game && misfit(game, name);
        return (
          <div key={name} class="row formats">
            <button type="button" disabled={problem !== null} onClick={() => saveAs(name)}>
              {name}
            </button>
            <span class="muted">{problem ? words.misfit(problem) : words.problems[name]}</span>
          </div>
        );
      })}
    </Dialog>
  );
}
