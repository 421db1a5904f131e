import { followTable } from "../debug/table";
import { keepSaved, openLatestDraft } from "../drafts/drafts";
import { EXAMPLES, openExample } from "../examples/examples";
import { followAnswer } from "../explain/reason";
import { runClock } from "../playback/playback";
import { followAddress, openFromAddress } from "../share/address";
import { followText } from "../solution/reading";
import { followReading } from "../solution/stage";
import { acceptDroppedFiles } from "../text/files";
import { listenToKeys } from "./keys";
import { embedded } from "./mode";

/** Connects the page's state, and opens the first map. */
export async function start(): Promise<void> {
  followText();
  followReading();
  followAnswer();
  followTable();
  runClock();
  listenToKeys();
  if (!(await openFromAddress(location.hash)) && !(await openLatestDraft())) openExample(EXAMPLES[0]);
  if (embedded.value) return;
  acceptDroppedFiles();
  keepSaved();
  followAddress();
}
