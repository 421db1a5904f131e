import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { copyText } from "../app/CopyButton";
import { announce } from "../app/notices";
import { t } from "../i18n/language";
import { knownEnd } from "../solution/answer";
import { download } from "../text/files";

export function Export({ embedAddress }: { embedAddress: () => Promise<string | undefined> }): JSX.Element {
  const [words, job, share] = [t.value.share, useSignal<object | undefined>(undefined), useSignal(0)];
  const save = (kind: "png" | "gif") => async (): Promise<void> => {
    const mine = {};
    const goesOn = (done: number): boolean => {
      share.value = done;
      return job.value === mine;
    };
    [job.value, share.value] = [kind === "gif" ? mine : undefined, 0];
    try {
      const picture = await (await import("./pictures"))[kind](goesOn);
      if (picture) download(picture, kind);
    } catch {
      announce(words.notExported, "alert");
    }
    if (job.value === mine) job.value = undefined;
  };
  const copyEmbed = async (): Promise<void> => {
    const address = await embedAddress();
    if (!address) return;
    const snippet = `<iframe src="${address.replaceAll("&", "&amp;")}" title="gridescape" width="640" height="480" style="border:0;max-width:100%"></iframe>`;
    announce((await copyText(snippet)) ? t.value.app.copied : t.value.app.notCopied);
  };
  if (job.value) {
    return (
      <div class="row">
        <progress aria-label={words.exporting} value={share.value} />
        <button
          type="button"
          onClick={() => {
            job.value = undefined;
          }}
        >
          {t.value.app.cancel}
        </button>
      </div>
    );
  }
  return (
    <div class="row exports">
      <button type="button" onClick={save("png")}>
        {words.png}
      </button>
      <button type="button" disabled={knownEnd.value === undefined} onClick={save("gif")}>
        {words.gif}
      </button>
      <button type="button" onClick={copyEmbed}>
        {words.embed}
      </button>
    </div>
  );
}
