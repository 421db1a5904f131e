import type { JSX } from "preact";
import { t } from "../i18n/language";
import { WithHelp } from "./Help";
import { shown } from "./stage";
import { status } from "./status";

/** The rules that matter on the text's map. While there is none they keep their room, so that nothing jumps. */
export function Rules(): JSX.Element {
  const isOfOtherMap = status.value === "faulty" || status.value === "empty";
  return (
    <div style={{ visibility: isOfOtherMap ? "hidden" : undefined }}>
      <Sentences />
    </div>
  );
}

function Sentences(): JSX.Element {
  const words = t.value.answer;
  const facts = shown.value?.facts;
  if (facts?.spread) return <WithHelp text={t.value.spread.rules(facts.spread)} />;
  const tie = facts?.exitsBurn && facts.hasExit ? words.exitsBurn : words.tie;
  const sentences = facts
    ? [
        words.rules(facts),
        facts.hasFire && tie,
        facts.hasBlizzards && words.blizzards,
        facts.breaks > 0 && words.breaks(facts.breaks),
        words.twists[facts.format],
      ]
    : [];
  return <WithHelp text={sentences.filter(Boolean).join(" ")} />;
}
