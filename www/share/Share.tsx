import "./share.css";
import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Share2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { shownFigure } from "../board/figure/figure";
import type { Look } from "../board/look";
import { doc } from "../document/document";
import { PLAIN } from "../document/opening";
import { USUAL_VIEW } from "../document/view";
import type { Opening, View } from "../engine/wasm";
import { t } from "../i18n/language";
import { end, isStepped, playing, second, seek } from "../playback/playback";
import { current } from "../solution/status";
import { download } from "../text/files";
import { Checkbox } from "../ui/Checkbox";
import { CopyButton, copyText } from "../ui/CopyButton";
import { IconButton } from "../ui/IconButton";
import { later } from "../ui/later";
import { addressWith, fragmentFor } from "./links";

/** Chat apps cut messages that are longer. */
const LONGEST_SAFE_FRAGMENT = 2000;
/** A longer link is copied whole, but not laid out. */
const LONGEST_SHOWN = 10_000;
const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const exporting = later(() => import("./Export"));

interface Props {
  look: ReadonlySignal<Look>;
  view: ReadonlySignal<View>;
  /** A puzzle stays one when it is passed on. */
  isPuzzle: boolean;
}

export function Share({ look, view, isPuzzle, onOpen }: Props & { onOpen?: () => void }): JSX.Element {
  const words = t.value.share;
  const popover = useRef<HTMLDivElement>(null);
  const visit = useSignal<object | undefined>(undefined);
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
        {visit.value && (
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

/** The link follows the map for as long as this is open, and is copied only when the user asks for one. */
function Sheet({ look, view, isPuzzle, onClose }: Props & { onClose: () => void }): JSX.Element {
  const words = t.value.share;
  const unlinked = shownFigure.value?.unlinked;
  // A search is shared for the step that it is at.
  const step = isStepped.peek() && !unlinked ? Math.floor(second.peek()) : 0;
  const opening = useSignal<Opening>({ ...PLAIN, second: step, puzzle: isPuzzle });
  const linked = useComputed((): [Opening, View] => [
    opening.value,
    opening.value.puzzle ? USUAL_VIEW : view.value,
  ]);
  const fragment = useMemo(() => fragmentFor(() => linked.value), [linked]);
  const Export = exporting.value?.Export;
  const copied = useSignal<string | undefined>(undefined);
  const wish = useRef<"share" | "copy" | undefined>("share");
  useSignalEffect(() => {
    const made = fragment.value;
    const wished = wish.current;
    if (!made || !wished) return;
    wish.current = undefined;
    const url = addressWith(made);
    void copyText(url).then((isCopied) => {
      copied.value = isCopied ? made : undefined;
      // Closing the sheet counts as a failure, and the link is copied anyway.
      if (wished === "share")
        navigator.share?.({ url, title: current.peek()?.facts.title || "gridescape" }).catch(() => undefined);
    });
  });
  const choose = (changes: Partial<Opening>): void => {
    wish.current = "copy";
    opening.value = { ...PLAIN, ...changes };
  };

  const made = fragment.value ?? "";
  const moment = Math.min(end.value, opening.value.second || Math.floor(second.value));
  const heading = !current.value
    ? words.noMap
    : !made
      ? words.making
      : copied.value === made
        ? words.copied
        : words.copyIt;
  return (
    <>
      <div class="row">
        <h2 aria-live="polite">{heading}</h2>
        <IconButton icon={X} label={t.value.app.close} onClick={onClose} />
      </div>
      <div class="row">
        <input
          type="text"
          readOnly
          aria-label={words.link}
          value={made.length > LONGEST_SHOWN ? words.tooLongToShow : made && addressWith(made)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton label={words.copy} disabled={!made} text={() => addressWith(made)} />
      </div>
      {moment > 0 && !opening.value.puzzle && !(unlinked && isStepped.value) && (
        <Checkbox
          label={words.openAt(moment, isStepped.value)}
          isOn={opening.value.second > 0}
          onChange={(isOn) => choose({ second: isOn ? moment : 0 })}
        />
      )}
      <Checkbox
        label={words.asPuzzle}
        isOn={opening.value.puzzle}
        onChange={(puzzle) => choose({ puzzle })}
      />
      {made.length > LONGEST_SAFE_FRAGMENT && (
        <>
          <p class="note">{words.long(made.length)}</p>
          <button type="button" onClick={() => download(doc.value.text, "txt")}>
            {words.file}
          </button>
        </>
      )}
      {unlinked && <p class="muted">{unlinked}</p>}
      {made && Export && <Export key={made} look={look} linked={linked.value} />}
      {IS_LOOPBACK && made && <p class="muted">{words.loopback}</p>}
    </>
  );
}
