import { computed } from "@preact/signals";
import { replay } from "../../board/replay";
import { UndoButtons } from "../../document/UndoButtons";
import { Transport } from "../../playback/Transport";
import { AnswerCard } from "../../solution/AnswerCard";
import { CaseList } from "../../solution/CaseList";
import { MapText } from "../../text/MapText";
import type { Mode } from "../mode";
import { Catalogue } from "./Catalogue";
import { Comparison } from "./Comparison";
import { Quiz } from "./Quiz";
import { exhibit } from "./session";
import { TableCheck } from "./TableCheck";
import { differences } from "./table";

const MOST_MARKS = 500;

export const mode: Mode = {
  panels: [Quiz, Catalogue, TableCheck, AnswerCard, CaseList, MapText],
  tool: {},
  view: computed(() => ({
    ...replay.value,
    marks: differences.value?.slice(0, MOST_MARKS).map(({ cell }) => cell),
  })),
  Actions: UndoButtons,
  Controls: () => (
    <>
      <Transport />
      {exhibit.value && <Comparison exhibit={exhibit.value} />}
    </>
  ),
};
