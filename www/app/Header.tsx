import { useSignal } from "@preact/signals";
import { Keyboard, LayoutGrid } from "lucide-preact";
import type { JSX } from "preact";
import { Gallery } from "../examples/Gallery";
import { t } from "../i18n/language";
import { IconButton } from "./IconButton";
import { KeyList } from "./KeyList";
import { useKeys } from "./keys";

type Panel = "examples" | "keys";

export function Header(): JSX.Element {
  const [words, panel] = [t.value.app, useSignal<Panel | undefined>(undefined)];
  const show = (next?: Panel) => (): void => {
    panel.value = next;
  };
  useKeys([{ keys: ["?"], name: words.keys, act: show("keys") }]);
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width={28} height={28} />
        gridescape
      </h1>
      <div class="actions">
        <button type="button" onClick={show("examples")}>
          <LayoutGrid size={17} />
          <span>{words.examples}</span>
        </button>
        <IconButton class="wide-only" icon={Keyboard} label={words.keys} onClick={show("keys")} />
      </div>
      {panel.value === "examples" && <Gallery onClose={show()} />}
      {panel.value === "keys" && <KeyList onClose={show()} />}
    </header>
  );
}
