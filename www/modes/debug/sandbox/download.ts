// Python is fetched on first use, and kept for offline use. The service worker leaves it alone.

import list from "virtual:python";
import type { Files } from "./runner";

const CACHE = "gridescape.python";
export const PYTHON_BYTES = list.reduce((sum, { bytes }) => sum + bytes, 0);

/** `onProgress` is told the bytes so far, but only if any come from the network. */
export async function fetchPython(signal: AbortSignal, onProgress: (bytes: number) => void): Promise<Files> {
  // An insecure page has no caches, and a private window may refuse them.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  let received = 0;
  const entries = list.map(async ({ name, path, bytes }) => {
    const kept = await (await cache?.match(path))?.arrayBuffer();
    if (kept?.byteLength === bytes) {
      received += bytes;
      return [name, kept];
    }
    onProgress(received);
    const count = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        received += chunk.length;
        onProgress(received);
        next.enqueue(chunk);
      },
    });
    const content = await new Response(
      (await fetch(path, { signal })).body?.pipeThrough(count),
    ).arrayBuffer();
    if (content.byteLength !== bytes) throw new Error(`${path} did not arrive whole.`);
    await cache?.put(path, new Response(content)).catch(() => undefined);
    return [name, content];
  });
  const files = Object.fromEntries(await Promise.all(entries));
  // Other sites on this host may share the cache.
  const isOutdated = ({ url }: Request): boolean =>
    url.startsWith(new URL("python/", location.href).href) && !list.some(({ path }) => url.endsWith(path));
  for (const request of (await cache?.keys())?.filter(isOutdated) ?? []) void cache?.delete(request);
  return files;
}
