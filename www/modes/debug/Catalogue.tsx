import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { Lane } from "../../engine/lane";
import { utf8 } from "../../engine/wasm";
import { t } from "../../i18n/language";
import { download } from "../../text/files";
import { announce } from "../../ui/notices";
import { exhibit, problem, quiz, showExhibit } from "./session";

async function downloadPack(): Promise<void> {
  const format = problem.value;
  const lane = new Lane();
  try {
    const [files, { zipSync }] = await Promise.all([lane.run((jobs) => jobs.pack(format)), import("./zip")]);
    const entries = files.map(([name, text]) => [name, utf8(text)]);
    download(zipSync(Object.fromEntries(entries)), "zip", `${format}-tests`);
  } catch {
    announce(t.value.debug.noPack, "alert");
  } finally {
    lane.close();
  }
}

export function Catalogue(): JSX.Element {
  const words = t.value.debug;
  return (
    <details class="card">
      <summary>{words.catalogue}</summary>
      <div class="stack">
        {quiz.value?.catalogue.map((entry) => (
          <button
            key={entry.mistake}
            type="button"
            class="entry"
            aria-current={entry.mistake === exhibit.value?.mistake}
            onClick={() => showExhibit(entry)}
          >
            <strong>{words.mistake(entry)[0]}</strong>
            <span class="muted">{words.mistake(entry)[1]}</span>
          </button>
        ))}
        <button type="button" onClick={downloadPack}>
          <Download size={17} />
          {words.pack}
        </button>
      </div>
    </details>
  );
}
