import "./puzzle.css";
import { computed } from "@preact/signals";
import { clocks, type Look } from "../../board/look";
import { time } from "../../playback/playback";
import type { Mode } from "../mode";
import { Ladder } from "./Ladder";
import { Lesson } from "./Lesson";
import { NewPuzzle } from "./NewPuzzle";
import { Pad } from "./Pad";
import { hintedCell, moveTowards, showsBest, showsPreview, standing } from "./play";
import { Standing } from "./Standing";

export const mode: Mode = {
  panels: [Lesson, Ladder, NewPuzzle],
  tool: { tap: moveTowards },
  view: computed((): Look => {
    if (!standing.value) return { played: "" };
    const { played, status } = standing.value;
    return {
      ...clocks(time.value, true),
      played,
      isCaught: status === "caught",
      showsRoute: showsBest.value || status === "escaped",
      preview: showsPreview.value && status === "running",
      marks: hintedCell.value ? [hintedCell.value] : [],
    };
  }),
  Controls: () => (
    <>
      <Standing />
      <Pad />
    </>
  ),
};
