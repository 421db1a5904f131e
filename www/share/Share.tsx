import "./share.css";
import { useSignal } from "@preact/signals";
import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { CopyButton, copyText } from "../app/CopyButton";
import { announce } from "../app/notices";
import { doc } from "../document/document";
import { Lane } from "../engine/lane";
import type { Opening } from "../engine/wasm";
import { t } from "../i18n/language";
import { playing, second, seek } from "../playback/playback";
import { reading } from "../solution/reading";
import { span, stage } from "../solution/stage";
import { download } from "../text/files";
import { Export } from "./Export";
import { addressWith, currentOpening, makeFragment, PLAIN } from "./links";

/** Chat apps cut messages that are longer. */
const LONGEST_SAFE_FRAGMENT = 2000;
/** A longer link is copied whole, but not laid out. */
const LONGEST_SHOWN = 10_000;
const IS_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const lane = new Lane();

interface Made {
  fragment: string;
  opening: Opening;
  isCopied: boolean;
}

export function Share(): JSX.Element {
  const [words, made, moment] = [t.value.share, useSignal<Made | undefined>(undefined), useSignal(0)];

  const make = async (opening: Opening): Promise<string | undefined> => {
    const making = makeFragment(opening, lane);
    // Safari allows copying only before the first await.
    const fragment =
      typeof making === "string"
        ? making
        : await making.catch(() => announce(t.value.app.workerFailed, "alert"));
    if (!fragment) return undefined;
    made.value = { fragment, opening, isCopied: await copyText(addressWith(fragment)) };
    return addressWith(fragment);
  };
  const share = async (): Promise<void> => {
    // The link and the picture are of this second.
    if (playing.value) seek(second.value);
    [made.value, moment.value] = [undefined, second.value];
    const url = await make(currentOpening());
    // Closing the sheet counts as a failure, and the link is copied anyway.
    if (url)
      await navigator
        .share?.({ url, title: stage.value?.facts.title || "gridescape" })
        .catch(() => undefined);
  };

  const { fragment = "", opening = PLAIN, isCopied } = made.value ?? {};
  const isOutdated = reading.value.state === "reading" && span.value.text !== doc.value.text;
  const embedAddress = async (): Promise<string | undefined> => {
    const embed = await makeFragment({ ...opening, embedded: true }, lane);
    return embed && addressWith(embed);
  };
  return (
    <>
      <button
        type="button"
        class="primary"
        popovertarget="share"
        popovertargetaction="show"
        disabled={!stage.value || isOutdated}
        onClick={share}
      >
        <Share2 size={17} />
        <span>{words.share}</span>
      </button>
      <div id="share" class="card" popover="auto">
        <h2 aria-live="polite">{!made.value ? words.making : isCopied ? words.copied : words.copyIt}</h2>
        <div class="row">
          <input
            type="text"
            readOnly
            aria-label={words.link}
            value={fragment.length > LONGEST_SHOWN ? words.tooLongToShow : addressWith(fragment)}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton label={words.copy} text={() => addressWith(fragment)} />
        </div>
        {moment.value > 0 && !opening.puzzle && (
          <label class="check">
            <input
              type="checkbox"
              checked={opening.second > 0}
              onChange={(event) => make({ ...PLAIN, second: event.currentTarget.checked ? moment.value : 0 })}
            />
            {words.openAt(moment.value)}
          </label>
        )}
        <label class="check">
          <input
            type="checkbox"
            checked={opening.puzzle}
            onChange={(event) => make({ ...PLAIN, puzzle: event.currentTarget.checked })}
          />
          {words.asPuzzle}
        </label>
        {fragment.length > LONGEST_SAFE_FRAGMENT && (
          <>
            <p class="note">{words.long(fragment.length)}</p>
            <button type="button" onClick={() => download(doc.value.text, "txt")}>
              {words.file}
            </button>
          </>
        )}
        {made.value && <Export embedAddress={embedAddress} />}
        {IS_LOOPBACK && made.value && <p class="muted">{words.loopback}</p>}
      </div>
    </>
  );
}
