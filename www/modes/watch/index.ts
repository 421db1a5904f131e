import { computed } from "@preact/signals";
import { replay } from "../../board/replay";
import { UndoButtons } from "../../document/UndoButtons";
import { Transport } from "../../playback/Transport";
import { CaseList } from "../../solution/CaseList";
import { reason } from "../../solution/reason";
import { MapText } from "../../text/MapText";
import type { Mode } from "../mode";
import { Explain } from "./Explain";
import { layer, showReach } from "./layers";
import { OnBoard } from "./OnBoard";
import { otherRoute } from "./otherRuns";
import { WatchAnswer } from "./WatchAnswer";

export const mode: Mode = {
  panels: [WatchAnswer, CaseList, MapText, Explain],
  tool: {},
  view: computed(() => ({
    ...replay.value,
    showsReach: replay.value.showsRoute && !otherRoute.value && (replay.value.showsReach || showReach.value),
    ...(otherRoute.value && { played: otherRoute.value, showsRoute: false }),
    layer: layer.value,
    marks: reason.value && "missed" in reason.value ? [reason.value.missed] : [],
  })),
  Actions: UndoButtons,
  Overlay: OnBoard,
  Controls: Transport,
};
