import "./puzzle.css";
import { computed } from "@preact/signals";
import { clocks, type Look } from "../../board/look";
import { time } from "../../playback/playback";
import type { Mode } from "../mode";
import { Aids } from "./Aids";
import { Ladder } from "./Ladder";
import { MorePuzzles } from "./MorePuzzles";
import { Outcome } from "./Outcome";
import { Pad } from "./Pad";
import { hintedCell, moveTowards, showsBest, showsPreview, standing } from "./play";
import { Standing } from "./Standing";

export const mode: Mode = {
  panels: [Ladder, Aids, MorePuzzles],
  tool: { tap: moveTowards },
  view: computed((): Look => {
    if (!standing.value) return { played: "" };
    const { played, status } = standing.value;
    return {
      ...clocks(time.value, true),
      played,
      isCaught: status === "caught",
      showsRoute: showsBest.value,
      hasCues: status === "running",
      preview: showsPreview.value && status === "running",
      marks: hintedCell.value ? [hintedCell.value] : [],
    };
  }),
  Overlay: Outcome,
  Controls: () => (
    <div class="game-bar">
      <Standing />
      <Pad />
    </div>
  ),
};
