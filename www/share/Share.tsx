import "./share.css";
import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import { Share2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Look } from "../board/look";
import { doc } from "../document/document";
import { PLAIN } from "../document/opening";
import type { Opening } from "../engine/wasm";
import { t } from "../i18n/language";
import { end, playing, second, seek } from "../playback/playback";
import { current } from "../solution/status";
import { download } from "../text/files";
import { CopyButton, copyText } from "../ui/CopyButton";
import { IconButton } from "../ui/IconButton";
import { Export } from "./Export";
import { addressWith, fragmentFor } from "./links";

/** Chat apps cut messages that are longer. */
const LONGEST_SAFE_FRAGMENT = 2000;
/** A longer link is copied whole, but not laid out. */
const LONGEST_SHOWN = 10_000;
const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

interface Props {
  look: ReadonlySignal<Look>;
  /** A puzzle stays one when it is passed on. */
  isPuzzle: boolean;
}

export function Share({ look, isPuzzle, onOpen }: Props & { onOpen?: () => void }): JSX.Element {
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
            isPuzzle={isPuzzle}
            onClose={() => popover.current?.hidePopover()}
          />
        )}
      </div>
    </>
  );
}

/** The link follows the map for as long as this is open, and is copied only when the user asks for one. */
function Sheet({ look, isPuzzle, onClose }: Props & { onClose: () => void }): JSX.Element {
  const words = t.value.share;
  const opening = useSignal<Opening>({ ...PLAIN, puzzle: isPuzzle });
  const fragment = useMemo(() => fragmentFor(() => opening.value), [opening]);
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
      {moment > 0 && !opening.value.puzzle && (
        <label class="check">
          <input
            type="checkbox"
            checked={opening.value.second > 0}
            onChange={(event) => choose({ second: event.currentTarget.checked ? moment : 0 })}
          />
          {words.openAt(moment)}
        </label>
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={opening.value.puzzle}
          onChange={(event) => choose({ puzzle: event.currentTarget.checked })}
        />
        {words.asPuzzle}
      </label>
      {made.length > LONGEST_SAFE_FRAGMENT && (
        <>
          <p class="note">{words.long(made.length)}</p>
          <button type="button" onClick={() => download(doc.value.text, "txt")}>
            {words.file}
          </button>
        </>
      )}
      {made && <Export key={made} look={look} opening={opening.value} />}
      {IS_LOOPBACK && made && <p class="muted">{words.loopback}</p>}
    </>
  );
}
