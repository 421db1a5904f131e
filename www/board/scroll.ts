import { prefersStillness } from "../ui/media";

/** On a phone the panels are under the board, so what they put on it would go unseen. */
export function scrollToBoard(): void {
  const behavior = prefersStillness.value ? "instant" : "smooth";
  // The stage may be about to grow.
  requestAnimationFrame(() =>
    document.querySelector(".stage")?.scrollIntoView({ behavior, block: "nearest" }),
  );
}
