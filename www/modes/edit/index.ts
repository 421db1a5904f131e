import { CaseList } from "../../board/CaseList";
import { replay } from "../../board/replay";
import { UndoButtons } from "../../document/UndoButtons";
import { Transport } from "../../playback/Transport";
import { AnswerCard } from "../../solution/AnswerCard";
import { MapText } from "../../text/MapText";
import type { Mode } from "../mode";
import { MapSettings } from "./MapSettings";
import { startStroke } from "./strokes";
import { Toolbox } from "./Toolbox";

export const mode: Mode = {
  panels: [AnswerCard, CaseList, MapSettings, MapText],
  tool: { press: startStroke },
  view: replay,
  Actions: UndoButtons,
  Toolbar: Toolbox,
  Controls: Transport,
};
