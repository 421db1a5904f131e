// The tab's history entry names its draft. Chromium sometimes drops the entry's state on a reload
// that comes soon after a change, so a copy is left behind.

const KEY = "gridescape.entry";

/** The entry's state as the page left it. Call it before anything else reads `history.state`. */
export function restoreEntry(): { tab?: string } | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const copy = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (copy && visit?.type === "reload") history.replaceState(JSON.parse(copy), "");
  } catch {
    // The browser's own is all there is.
  }
  return history.state;
}

/** It throws where storage is blocked. */
export const leaveEntry = (): void => sessionStorage.setItem(KEY, JSON.stringify(history.state));
