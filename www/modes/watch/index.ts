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
import { WatchAnswer } from "./WatchAnswer";
import { waitingRoute } from "./wait";

export const mode: Mode = {
  panels: [WatchAnswer, CaseList, MapText, Explain],
  tool: {},
  view: computed(() => ({
    ...replay.value,
    showsReach: replay.value.showsRoute && (replay.value.showsReach || showReach.value),
    ...(waitingRoute.value && { played: waitingRoute.value, showsRoute: false }),
    layer: layer.value,
    marks: reason.value && "missed" in reason.value ? [reason.value.missed] : [],
  })),
  Actions: UndoButtons,
  Overlay: OnBoard,
  Controls: Transport,
};
