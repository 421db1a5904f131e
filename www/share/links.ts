import { computed, type ReadonlySignal } from "@preact/signals";
import type { Opening, View } from "../engine/wasm";
import { answer } from "../solution/answers";
import { asked } from "../solution/inquiry";
import { current } from "../solution/status";

export const addressWith = (fragment: string): string =>
  location.href.replace(/#.*|$/, fragment && `#${fragment}`);

/** The fragment of a link to the map as it is now. A large map's worker gives its answer first. */
export function fragmentFor(opening: () => [Opening, View]): ReadonlySignal<string | undefined> {
  const request = computed(
    () => current.value && answer.value && JSON.stringify([current.value.facts.title, ...opening()]),
  );
  const reply = asked(() => {
    const sent = request.value;
    return sent
      ? async (map) => ({
          sent,
          fragment: await map.ask("link", ...(JSON.parse(sent) as [string, Opening, View])),
        })
      : undefined;
  });
  return computed(() => (reply.value?.sent === request.value ? reply.value?.fragment : undefined));
}
