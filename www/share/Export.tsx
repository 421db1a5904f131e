import { type ReadonlySignal, signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type Figure, shownFigure } from "../board/figure/figure";
import type { Look } from "../board/look";
import type { Size } from "../engine/wasm";
import { t } from "../i18n/language";
import { shareWords } from "../i18n/shareWords";
import { isStepped, second, time } from "../playback/playback";
import { analysis } from "../solution/analysis";
import { course } from "../solution/answers";
import { current } from "../solution/status";
import { download, mapName } from "../text/files";
import { boundTo, Checkbox } from "../ui/Checkbox";
import { copyText } from "../ui/CopyButton";
import { announce } from "../ui/notices";
import { boardFigure, puzzleFigure } from "./figures";
import { addressWith, fragmentOf, type Linked } from "./links";
import { filmstrip, gif, png } from "./pictures";

const MOST_MOMENTS = 8;
const USUAL_MOMENTS = 5;

const SLIDES = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
];

const hasCaptions = signal(false);
/** `undefined` for a picture that just holds the map. */
const pngSize = signal<Size | undefined>(undefined);

interface Props {
  look: ReadonlySignal<Look>;
  linked: Linked;
}

export function Export({ look, linked }: Props): JSX.Element {
  const words = shareWords.value;
  const isPuzzle = linked.opening.puzzle;
  const job = useSignal<AbortController | undefined>(undefined);
  const share = useSignal(0);
  const figure = (): Figure => (isPuzzle ? puzzleFigure() : (shownFigure.value ?? boardFigure(look.value)));
  const save = async (extension: string, picture: Promise<Blob | null>, kind?: string): Promise<void> => {
    const blob = await picture.catch(() => announce(words.notExported, "alert"));
    if (blob) download(blob, extension, kind && `${mapName()}-${kind}`);
  };
  const savePng = (): Promise<void> =>
    save(
      "png",
      png(
        figure(),
        isStepped.value ? second.value : time.value,
        hasCaptions.value && !isPuzzle,
        pngSize.value,
      ),
    );
  const saveGif = async (): Promise<void> => {
    const own = new AbortController();
    job.value = own;
    share.value = 0;
    const onProgress = (done: number): void => {
      share.value = done;
    };
    await save("gif", gif(figure(), hasCaptions.value, own.signal, onProgress));
    if (job.value === own) job.value = undefined;
  };
  const cancel = (): void => {
    job.value?.abort();
    job.value = undefined;
  };
  if (job.value) {
    return (
      <div class="row">
        <progress aria-label={words.exporting} value={share.value} />
        <button type="button" onClick={cancel}>
          {t.value.app.cancel}
        </button>
      </div>
    );
  }
  // How long a run takes would give a puzzle's answer away.
  return (
    <div class="exports">
      {!isPuzzle && <Checkbox label={words.captions} {...boundTo(hasCaptions)} />}
      <div class="row">
        <PngSize />
        <button type="button" disabled={!course.value} onClick={savePng}>
          {words.png}
        </button>
      </div>
      <Embed linked={linked}>
        {!isPuzzle && (
          <button type="button" disabled={!course.value} onClick={saveGif}>
            {words.gif}
          </button>
        )}
      </Embed>
      {!isPuzzle && course.value && (
        <Filmstrip
          end={figure().end}
          onSave={(moments) => save("png", filmstrip(figure(), moments, hasCaptions.value), "filmstrip")}
        />
      )}
    </div>
  );
}

function PngSize(): JSX.Element {
  const words = shareWords.value;
  return (
    <select
      aria-label={words.pngSize}
      value={pngSize.value?.width ?? ""}
      onChange={({ currentTarget }) => {
        pngSize.value = SLIDES.find(({ width }) => `${width}` === currentTarget.value);
      }}
    >
      <option value="">{words.asTheMap}</option>
      {SLIDES.map(({ width, height }) => (
        <option key={width} value={width}>{`${width} × ${height}`}</option>
      ))}
    </select>
  );
}

function Embed({ linked, children }: Pick<Props, "linked"> & { children: ComponentChildren }): JSX.Element {
  const words = shareWords.value;
  const uncopied = useSignal("");
  const copy = async (): Promise<void> => {
    const opening = { ...linked.opening, embedded: true };
    const fragment =
      current.value &&
      analysis.value &&
      (await fragmentOf(current.value, analysis.value, { ...linked, opening }));
    if (!fragment) return;
    const address = addressWith(fragment).replaceAll("&", "&amp;");
    const [width, height] = linked.view.showsSearch ? [840, 640] : [640, 480];
    const snippet = `<iframe src="${address}" title="gridescape" width="${width}" height="${height}" style="border:0;max-width:100%"></iframe>`;
    uncopied.value = (await copyText(snippet)) ? "" : snippet;
    announce(uncopied.value ? t.value.app.notCopied : t.value.app.copied);
  };
  return (
    <>
      <div class="row">
        {children}
        <button type="button" onClick={copy}>
          {words.embed}
        </button>
      </div>
      {uncopied.value && (
        <textarea
          readOnly
          rows={3}
          aria-label={words.snippet}
          value={uncopied.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

function Filmstrip({ end, onSave }: { end: number; onSave: (moments: number[]) => void }): JSX.Element {
  const words = shareWords.value;
  const spread = Array.from({ length: USUAL_MOMENTS }, (_, n) => Math.round((n * end) / (USUAL_MOMENTS - 1)));
  const usual = new Set([...spread, shownFigure.value?.mark ?? 0].sort((one, other) => one - other));
  const typed = useSignal<string | undefined>(undefined);
  const text = typed.value ?? [...usual].join(" ");
  const parts = text.normalize("NFKC").match(/[^\s,]+/g) ?? [];
  const isSound =
    parts.length > 0 &&
    parts.length <= MOST_MOMENTS &&
    parts.every((part) => /^\d+$/.test(part) && Number(part) <= end);
  return (
    <>
      <div class="row">
        <label class="muted" for="moments">
          {words.moments(isStepped.value)}
        </label>
        <input
          id="moments"
          type="text"
          value={text}
          aria-invalid={!isSound}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
        <button type="button" disabled={!isSound} onClick={() => onSave(parts.map(Number))}>
          {words.filmstrip}
        </button>
      </div>
      {!isSound && <p class="note">{words.badMoments(MOST_MOMENTS, end)}</p>}
    </>
  );
}
