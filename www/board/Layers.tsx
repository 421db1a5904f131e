import type { JSX } from "preact";
import { Checkbox } from "../app/Checkbox";
import { useKeys } from "../app/keys";
import { t } from "../i18n/language";
import { mustShowReach, showReach } from "./picture";

export function Layers(): JSX.Element {
  const words = t.value.layers;
  useKeys([
    {
      keys: ["r"],
      name: words.reach,
      act: () => {
        showReach.value = !showReach.value;
      },
    },
  ]);
  return (
    <section class="card">
      <Checkbox label={words.reach} hint={words.reachHint} state={showReach} forced={mustShowReach.value} />
    </section>
  );
}
