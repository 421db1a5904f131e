import "./header.css";
import { useSignal } from "@preact/signals";
import { History, Keyboard, Languages, LayoutGrid } from "lucide-preact";
import type { JSX } from "preact";
import { Recent } from "../drafts/Recent";
import { Gallery } from "../examples/Gallery";
import { otherLanguage, switchLanguage, t } from "../i18n/language";
import { rewind } from "../playback/playback";
import { Share } from "../share/Share";
import { IconButton } from "./IconButton";
import { KeyList } from "./KeyList";
import { useKeys } from "./keys";
import { MODES, mode } from "./mode";
import { announce } from "./notices";

type Panel = "examples" | "recent" | "keys";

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
        <span>gridescape</span>
      </h1>
      <nav aria-label={words.mode}>
        {MODES.map((name) => {
          const choose = (): void => {
            if (mode.value !== name) rewind();
            mode.value = name;
          };
          return (
            <button key={name} type="button" aria-pressed={mode.value === name} onClick={choose}>
              {words.modes[name]}
            </button>
          );
        })}
      </nav>
      <div class="actions">
        <button type="button" onClick={show("examples")}>
          <LayoutGrid size={17} />
          <span>{words.examples}</span>
        </button>
        <IconButton icon={History} label={t.value.drafts.recent} onClick={show("recent")} />
        <IconButton class="wide-only" icon={Keyboard} label={words.keys} onClick={show("keys")} />
        <button
          type="button"
          lang={otherLanguage.value}
          onClick={() => switchLanguage().catch(() => announce(words.noLanguage, "alert"))}
        >
          <Languages size={17} />
          <span>{words.otherLanguage}</span>
        </button>
        <Share />
      </div>
      {panel.value === "examples" && <Gallery onClose={show()} />}
      {panel.value === "recent" && <Recent onClose={show()} />}
      {panel.value === "keys" && <KeyList onClose={show()} />}
    </header>
  );
}
