import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { debugWords } from "../../../i18n/debugWords";
import { download } from "../../../text/files";
import { copyText } from "../../../ui/CopyButton";
import { IconButton } from "../../../ui/IconButton";
import { announce } from "../../../ui/notices";
import { checker, judgePasted, pasted } from "./checker";

export function CheckerCard(): JSX.Element | null {
  const words = debugWords.value.checker;
  const file = checker.value;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [file]);
  if (!file) return null;
  const isJava = file.program.language === "java";
  const save = (): void => download(file.source, isJava ? "java" : "cpp", isJava ? "Checker" : "checker");
  const copy = async (): Promise<void> =>
    announce((await copyText(file.source)) ? words.copied : words.notCopied);
  return (
    <section class="card" aria-label={words.name} ref={card}>
      <div class="row">
        <button type="button" class="primary" onClick={copy}>
          <Copy size={17} />
          {words.copy}
        </button>
        <span class="grow muted">{file.isRetry ? words.retries : words.holds(file.maps)}</span>
        <IconButton icon={Download} label={words.save} onClick={save} />
      </div>
      <ol class="steps">
        <li>{isJava ? words.inJava : words.inCpp}</li>
        <li>{words.run}</li>
      </ol>
      <textarea
        aria-label={words.output}
        placeholder={words.output}
        rows={2}
        wrap="off"
        spellcheck={false}
        value={pasted.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => judgePasted(event.currentTarget.value)}
      />
    </section>
  );
}
