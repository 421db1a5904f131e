import { computed } from "@preact/signals";
import { byHalves, time } from "../playback/playback";
import { course } from "../solution/answers";
import { isLost } from "../solution/reason";
import { cursor } from "./cursor";
import { clocks, type Look } from "./look";

/** The best route at the clock's time. With no way out, the reach is all there is to watch. */
export const replay = computed((): Look => {
  if (!course.value) return { cursor: cursor.value };
  return {
    ...clocks(time.value, byHalves.value),
    showsRoute: true,
    showsReach: isLost.value,
    cursor: cursor.value,
  };
});
