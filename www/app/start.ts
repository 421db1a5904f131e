import { EXAMPLES, openExample } from "../examples/examples";
import { runClock } from "../playback/playback";
import { followText } from "../solution/reading";
import { followReading } from "../solution/stage";
import { acceptDroppedFiles } from "../text/files";
import { listenToKeys } from "./keys";

/** Connects the page's state, and opens the first map. */
export async function start(): Promise<void> {
  followText();
  followReading();
  runClock();
  listenToKeys();
  acceptDroppedFiles();
  openExample(EXAMPLES[0]);
}
