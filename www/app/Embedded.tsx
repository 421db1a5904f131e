import "./embedded.css";
import { ArrowLeft, ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { showCase } from "../document/document";
import { t } from "../i18n/language";
import { addressWith } from "../share/links";
import { headline } from "../solution/Headline";
import { stage } from "../solution/stage";
import { IconButton } from "../ui/IconButton";
import { NoticeList } from "../ui/NoticeList";
import { fragment } from "./address";
import { modeName } from "./modes";
import { Stage } from "./Stage";

export function Embedded(): JSX.Element {
  return (
    <main class="embedded">
      <Stage>
        <div class="row caption">
          {modeName.value !== "puzzle" && <CaseSwitch />}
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

/** An embed has no list of cases. */
function CaseSwitch(): JSX.Element | false {
  const words = t.value.cases;
  const { cases = [], index = 0 } = stage.value ?? {};
  const turn = (by: number) => (): void => showCase((index + by + cases.length) % cases.length);
  return (
    cases.length > 1 && (
      <div class="buttons">
        <IconButton icon={ArrowLeft} label={words.previous} onClick={turn(-1)} />
        {`${index + 1} / ${cases.length}`}
        <IconButton icon={ArrowRight} label={words.next} onClick={turn(1)} />
      </div>
    )
  );
}
