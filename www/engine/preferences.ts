// Small things that the browser remembers. Where its storage is blocked, they last for one visit.

/** The session's storage is the tab's own. */
type Shelf = "localStorage" | "sessionStorage";

export function recall(key: string, shelf: Shelf = "localStorage"): string | null {
  try {
    return window[shelf].getItem(key);
  } catch {
    return null;
  }
}

/** Says whether it worked. */
export function remember(key: string, value: string, shelf: Shelf = "localStorage"): boolean {
  try {
    window[shelf].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
