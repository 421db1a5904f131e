import "./recent.css";
import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { isLightText } from "../engine/budget";
import { casesOf } from "../engine/cases";
import { t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { draftId, openDraft } from "./drafts";
import { type Label, list, load, remove } from "./store";

const MOST_CELLS_PICTURED = 40_000;

export function Recent({ onClose }: { onClose: () => void }): JSX.Element {
  const words = t.value.drafts;
  const labels = useSignal<Label[] | undefined>(undefined);
  useEffect(() => {
    void list()
      .catch(() => [])
      .then((found) => {
        labels.value = found;
      });
  }, [labels]);
  return (
    <Dialog title={words.recent} onClose={onClose}>
      <p class="muted">{labels.value?.length === 0 ? words.none : words.where}</p>
      {labels.value?.map(({ id, title, width, height, savedAt, cases = 1, isFaulty }) => {
        const name = cases > 1 ? words.manyCases(cases, title) : title || t.value.board.untitled;
        const discard = async (): Promise<void> => {
          if (!confirm(words.confirmDelete(name))) return;
          await remove(id);
          labels.value = await list();
        };
        return (
          <div key={id} class="row recent">
            <button
              type="button"
              aria-current={id === draftId.value}
              onClick={() => openDraft(id).then(onClose)}
            >
              {width > 0 && width * height <= MOST_CELLS_PICTURED && <Picture id={id} />}
              <span>
                <strong>{isFaulty ? `${name} (${words.faulty})` : name}</strong>
                <span class="muted">{`${width > 0 && cases <= 1 ? `${width} × ${height} · ` : ""}${words.when(savedAt)}`}</span>
              </span>
            </button>
            <IconButton
              icon={Trash2}
              label={words.delete(name)}
              disabled={id === draftId.value}
              onClick={discard}
            />
          </div>
        );
      })}
    </Dialog>
  );
}

/** Most drafts have no title to tell them by. */
function Picture({ id }: { id: string }): JSX.Element | null {
  const draft = useSignal<Awaited<ReturnType<typeof load>>>(undefined);
  useEffect(() => {
    void load(id)
      .catch(() => undefined)
      .then((found) => {
        draft.value = found;
      });
  }, [id, draft]);
  if (!draft.value || !isLightText(draft.value.text)) return null;
  const { text, label } = draft.value;
  const entry = casesOf(text, label.format ?? undefined)[label.index];
  return entry ? <Thumbnail text={text} entry={entry} /> : null;
}
