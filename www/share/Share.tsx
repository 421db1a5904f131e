import "./share.css";
import { useSignal } from "@preact/signals";
import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { playing, second, seek } from "../playback/playback";
import { current } from "../solution/status";
import { later } from "../ui/later";
import type { Props } from "./Sheet";

const sheet = later(() => import("./Sheet"));

export function Share({ look, view, isPuzzle, onOpen }: Props & { onOpen?: () => void }): JSX.Element {
  const words = t.value.share;
  const popover = useRef<HTMLDivElement>(null);
  const visit = useSignal<object | undefined>(undefined);
  const Sheet = visit.value && sheet.value?.Sheet;
  const open = (): void => {
    onOpen?.();
    // The link and the picture are of this second.
    if (playing.value) seek(second.value);
    visit.value = {};
  };
  return (
    <>
      <button
        type="button"
        class="primary"
        popovertarget="share"
        popovertargetaction="show"
        disabled={!current.value}
        onClick={open}
      >
        <Share2 size={17} />
        <span>{words.share}</span>
      </button>
      <div
        id="share"
        class="card"
        popover="auto"
        ref={popover}
        onToggle={() => {
          if (!popover.current?.matches(":popover-open")) visit.value = undefined;
        }}
      >
        {Sheet && (
          <Sheet
            key={visit.value}
            look={look}
            view={view}
            isPuzzle={isPuzzle}
            onClose={() => popover.current?.hidePopover()}
          />
        )}
      </div>
    </>
  );
}
