import { forgetPicks, program, readClues } from "../code/program";
import { activity, begin, conclude, isOld, verdict } from "../session";
import { beginByHand } from "./byHand";
import { hasChecker, makeChecker } from "./checker";
import { huntInPage } from "./inPage";

/** Takes the way that the program's language allows. */
export function findBug(): void {
  if (activity.peek()) return;
  // A verdict from a checker stands until the next checker has been run.
  const stands = !isOld.peek() && verdict.peek() && hasChecker(program.peek());
  if (!stands) conclude(program.peek(), undefined);
  begin({ kind: "preparing" }, async (signal) => {
    await readClues();
    signal.throwIfAborted();
    forgetPicks();
    const chosen = program.peek();
    if (chosen.language === "other") return beginByHand(chosen, signal);
    if (!chosen.code.trim()) return conclude(chosen, { kind: "cannot", reason: "noCode" });
    return hasChecker(chosen) ? makeChecker(chosen, signal) : huntInPage(chosen, signal);
  });
}
