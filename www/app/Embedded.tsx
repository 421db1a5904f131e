import "./embedded.css";
import type { JSX } from "preact";
import { t } from "../i18n/language";
import { addressWith } from "../share/links";
import { headline } from "../solution/Headline";
import { NoticeList } from "../ui/NoticeList";
import { fragment } from "./address";
import { modeName } from "./modes";
import { Stage } from "./Stage";

export function Embedded(): JSX.Element {
  return (
    <main class="embedded">
      <Stage>
        <div class="row caption">
          {modeName.value !== "puzzle" && <output aria-label={t.value.answer.label}>{headline()}</output>}
          <a href={fragment.value && addressWith(fragment.value)} target="_blank" rel="noopener">
            {t.value.share.openFull}
          </a>
        </div>
      </Stage>
      <NoticeList />
    </main>
  );
}
