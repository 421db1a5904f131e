import { useSignal } from "@preact/signals";
import { ArrowDown, ArrowUp, CopyPlus, FilePlus2, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { doc, keep, replace } from "../../document/document";
import { constants, GridMap, type Size, withHandle } from "../../engine/wasm";
import { editWords } from "../../i18n/editWords";
import { stage } from "../../solution/stage";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { announce } from "../../ui/notices";
import { ADDED, arrange, editable } from "./commit";
import { SizeFields } from "./SizeFields";

/** The order of the cases, with `count` of them from `at` on replaced by `others`. */
function spliced(at: number, count: number, ...others: number[]): number[] {
  const order = [...(stage.value?.cases.keys() ?? [])];
  order.splice(at, count, ...others);
  return order;
}

export function SetTools(): JSX.Element {
  const words = editWords.value;
  const { index = 0, cases = [] } = stage.value ?? {};
  const isLocked = !editable.value;
  const isStarting = useSignal(false);
  const start = (isOpen: boolean) => (): void => {
    isStarting.value = isOpen;
  };
  const remove = (): void => {
    announce(words.removed);
    arrange(spliced(index, 1), Math.min(index, cases.length - 2));
  };
  return (
    <div class="row set-tools">
      <button type="button" onClick={start(true)}>
        <FilePlus2 size={17} />
        {words.newMap}
      </button>
      <IconButton
        icon={CopyPlus}
        label={words.duplicate}
        disabled={isLocked}
        onClick={() => arrange(spliced(index, 0, index), index + 1)}
      />
      {cases.length > 1 && (
        <>
          <IconButton
            icon={ArrowUp}
            label={words.earlier}
            disabled={isLocked || index === 0}
            onClick={() => arrange(spliced(index - 1, 2, index, index - 1), index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={words.later}
            disabled={isLocked || index === cases.length - 1}
            onClick={() => arrange(spliced(index, 2, index + 1, index), index + 1)}
          />
          <IconButton icon={Trash2} label={words.remove} disabled={isLocked} onClick={remove} />
        </>
      )}
      {isStarting.value && <NewMap onClose={start(false)} />}
    </div>
  );
}

function NewMap({ onClose }: { onClose: () => void }): JSX.Element {
  const words = editWords.value;
  const size = useSignal<Size>({ width: 12, height: 9 });
  const withBlank = (use: (map: GridMap) => void): void => {
    withHandle(GridMap.blank(size.value.width, size.value.height), use);
    onClose();
  };
  const count = stage.value?.cases.length ?? 0;
  const create = {
    label: words.create,
    act() {
      keep();
      withBlank((map) => replace(map.lines(false), { borrowed: true }));
    },
  };
  const add = {
    label: words.addToSet,
    act: () => withBlank((map) => arrange(spliced(count, 0, ADDED), count, map)),
  };
  const isOwnSet = count > 1 && editable.value && !doc.value.borrowed;
  const [usual, other] = isOwnSet ? [add, create] : [create, add];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    (event.submitter?.matches(".primary") === false ? other : usual).act();
  };
  return (
    <Dialog title={words.newMap} onClose={onClose}>
      <form class="measures" onSubmit={submit}>
        <div class="row">
          <SizeFields
            size={size.value}
            most={constants().maxSide}
            onChange={(next) => {
              size.value = next;
            }}
          />
        </div>
        <div class="row">
          <button type="submit" class="primary grow">
            {usual.label}
          </button>
          <button type="submit" class="grow" disabled={!editable.value}>
            {other.label}
          </button>
        </div>
        <p class="muted">{words.newMapHint}</p>
      </form>
    </Dialog>
  );
}
