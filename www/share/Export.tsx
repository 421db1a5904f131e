import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Look } from "../board/look";
import type { Opening } from "../engine/wasm";
import { t } from "../i18n/language";
import { course } from "../solution/answers";
import { inquiry } from "../solution/inquiry";
import { current } from "../solution/status";
import { download } from "../text/files";
import { copyText } from "../ui/CopyButton";
import { announce } from "../ui/notices";
import { addressWith } from "./links";

export function Export({ look, opening }: { look: ReadonlySignal<Look>; opening: Opening }): JSX.Element {
  const words = t.value.share;
  const job = useSignal<object | undefined>(undefined);
  const share = useSignal(0);
  const uncopied = useSignal("");
  const save = (kind: "png" | "gif") => async (): Promise<void> => {
    const mine = {};
    const goesOn = (done: number): boolean => {
      share.value = done;
      return job.value === mine;
    };
    job.value = kind === "gif" ? mine : undefined;
    share.value = 0;
    try {
      const picture = await (await import("./pictures"))[kind](look.value, goesOn);
      if (picture) download(picture, kind);
    } catch {
      announce(words.notExported, "alert");
    }
    if (job.value === mine) job.value = undefined;
  };
  const copyEmbed = async (): Promise<void> => {
    const fragment = await inquiry.value?.ask("link", current.value?.facts.title ?? "", {
      ...opening,
      embedded: true,
    });
    if (!fragment) return;
    const address = addressWith(fragment).replaceAll("&", "&amp;");
    const snippet = `<iframe src="${address}" title="gridescape" width="640" height="480" style="border:0;max-width:100%"></iframe>`;
    uncopied.value = (await copyText(snippet)) ? "" : snippet;
    announce(uncopied.value ? t.value.app.notCopied : t.value.app.copied);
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
    <>
      <div class="row exports">
        <button type="button" disabled={!course.value} onClick={save("png")}>
          {words.png}
        </button>
        <button type="button" disabled={!course.value} onClick={save("gif")}>
          {words.gif}
        </button>
        <button type="button" onClick={copyEmbed}>
          {words.embed}
        </button>
      </div>
      {uncopied.value && (
        <textarea
          readOnly
          rows={3}
          aria-label={words.snippet}
          value={uncopied.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
