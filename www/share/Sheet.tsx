import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { shownFigure } from "../board/figure/figure";
import type { Look } from "../board/look";
import { doc } from "../document/document";
import { opened, PLAIN } from "../document/opening";
import { USUAL_VIEW } from "../document/view";
import type { Opening, View } from "../engine/wasm";
import { t } from "../i18n/language";
import { shareWords } from "../i18n/shareWords";
import { end, isStepped, second } from "../playback/playback";
import { answer, answerOf } from "../solution/answers";
import { current } from "../solution/status";
import { download } from "../text/files";
import { Checkbox } from "../ui/Checkbox";
import { CopyButton, copyText } from "../ui/CopyButton";
import { IconButton } from "../ui/IconButton";
import { Export } from "./Export";
import { addressWith, fragmentFor, isLightSet, isLoopback, type Linked } from "./links";

/** Chat apps cut messages that are longer. */
const LONGEST_SAFE_FRAGMENT = 2000;
/** A longer link is copied whole, but not laid out. */
const LONGEST_SHOWN = 10_000;

export interface Props {
  look: ReadonlySignal<Look>;
  view: ReadonlySignal<View>;
  /** A puzzle stays one when it is passed on. */
  isPuzzle: boolean;
}

/** The link follows the map for as long as this is open, and is copied only when the user asks for one. */
export function Sheet({ look, view, isPuzzle, onClose }: Props & { onClose: () => void }): JSX.Element {
  const words = shareWords.value;
  const unlinked = shownFigure.value?.unlinked;
  // A search is shared for the step that it is at.
  const step = isStepped.peek() && !unlinked ? Math.floor(second.peek()) : 0;
  const opening = useSignal<Opening>({ ...PLAIN, second: step, puzzle: isPuzzle });
  const count = current.value?.cases.length ?? 0;
  // Whoever gave several maps titles has made a set, which starts at its first.
  const isOwnSet = !doc.peek().borrowed && !!current.peek()?.cases.some(({ title }) => title);
  const staged = current.peek();
  // One of the page's own puzzles is meant alone.
  const isExample = doc.peek().borrowed && opened.peek()?.id !== doc.peek().id;
  const wantsSet = useSignal(isOwnSet || (!isExample && !!staged && isLightSet(staged)));
  const linked = useComputed((): Linked => {
    const { puzzle } = opening.value;
    const { cases = [], index = 0 } = current.value ?? {};
    const isSet = wantsSet.value && cases.length > 1;
    const isOfThisMap = opening.value.second > 0 || view.value.showsSearch || view.value.mistake !== "";
    const first = isSet && (isOfThisMap || !isOwnSet) && !puzzle ? index : 0;
    return { opening: { ...opening.value, case: first }, view: puzzle ? USUAL_VIEW : view.value, isSet };
  });
  const fragment = useMemo(() => fragmentFor(() => linked.value), [linked]);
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
  const send = (isSet: boolean): void => {
    wish.current = "copy";
    wantsSet.value = isSet;
  };

  const made = fragment.value ?? "";
  const answers = linked.value.isSet ? current.value?.cases.map(({ key }) => answerOf(key)) : [answer.value];
  const hopeless = answers?.filter((each) => each?.seconds === null).length ?? 0;
  const isTooLarge = fragment.value === "";
  const moment = Math.min(end.value, opening.value.second || Math.floor(second.value));
  const heading = !current.value
    ? words.noMap
    : isTooLarge
      ? words.setTooLarge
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
      {count > 1 && (
        <div class="row scope" role="radiogroup" aria-label={words.scope}>
          {[false, true].map((isSet) => (
            <label key={isSet} class="check">
              <input
                type="radio"
                name="scope"
                checked={wantsSet.value === isSet}
                onChange={() => send(isSet)}
              />
              {isSet ? words.wholeSet(count) : words.thisMap}
            </label>
          ))}
        </div>
      )}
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
      {opening.value.puzzle && hopeless > 0 && <p class="note">{words.hopeless(hopeless)}</p>}
      {(isTooLarge || made.length > LONGEST_SAFE_FRAGMENT) && (
        <>
          {made && <p class="note">{words.long(made.length)}</p>}
          <button type="button" onClick={() => download(doc.value.text, "txt")}>
            {words.file}
          </button>
        </>
      )}
      {unlinked && <p class="muted">{unlinked}</p>}
      {made && <Export key={made} look={look} linked={linked.value} />}
      {isLoopback() && made && <p class="muted">{words.loopback}</p>}
    </>
  );
}
