import { useSignal } from "@preact/signals";
import { FilePlus2, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { replace } from "../../document/document";
import { constants, GridMap, type MapFacts, type Size, withHandle } from "../../engine/wasm";
import { t } from "../../i18n/language";
import { stage } from "../../solution/stage";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { applyEdit, editable } from "./commit";

const SIDES = ["top", "bottom", "left", "right"] as const;

export function MapSettings(): JSX.Element {
  const words = t.value.edit;
  const facts = stage.value?.facts;
  const isStarting = useSignal(false);
  const start = (isOpen: boolean) => (): void => {
    isStarting.value = isOpen;
  };
  return (
    <section class="card">
      <div class="row">
        <TitleField title={facts?.title ?? ""} />
        <button type="button" onClick={start(true)}>
          <FilePlus2 size={17} />
          {words.newMap}
        </button>
      </div>
      {facts && <Measures facts={facts} />}
      <p class="muted">{words.hint}</p>
      {isStarting.value && <NewMap onClose={start(false)} />}
    </section>
  );
}

/** Each key goes into the document. The field keeps what was typed, since a title loses its final space. */
function TitleField({ title }: { title: string }): JSX.Element {
  const words = t.value.edit;
  const typed = useSignal("");
  return (
    <input
      class="grow"
      type="text"
      aria-label={words.title}
      placeholder={words.title}
      maxLength={constants().maxTitle}
      disabled={!stage.value}
      value={typed.value.trim() === title ? typed.value : title}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
        applyEdit({ title: currentTarget.value }, true);
      }}
    />
  );
}

function Measures({ facts }: { facts: MapFacts }): JSX.Element {
  const words = t.value.edit;
  const { size } = facts;
  const stepper = (side: (typeof SIDES)[number], by: 1 | -1): JSX.Element => {
    const isRow = side === "top" || side === "bottom";
    const width = size.width + (isRow ? 0 : by);
    const height = size.height + (isRow ? by : 0);
    const resize = (): void =>
      applyEdit({ size: { width, height, down: side === "top" ? by : 0, right: side === "left" ? by : 0 } });
    const isAllowed = Math.min(width, height) >= 1 && Math.max(width, height) <= facts.maxSide;
    return (
      <IconButton
        icon={by > 0 ? Plus : Minus}
        label={words.resize(side, by)}
        disabled={!isAllowed}
        onClick={resize}
      />
    );
  };
  return (
    <div class={`measures ${editable.value ? "" : "stale"}`} inert={!editable.value}>
      <div class="row">
        <SizeFields
          size={size}
          most={facts.maxSide}
          onChange={({ width, height }) => applyEdit({ size: { width, height, down: 0, right: 0 } })}
        />
        <select
          aria-label={words.moves}
          value={facts.moves}
          onChange={(event) => applyEdit({ moves: Number(event.currentTarget.value) })}
        >
          {[4, 8].map((count) => (
            <option key={count} value={count}>
              {words.moveCount(count)}
            </option>
          ))}
        </select>
      </div>
      <div class="sides">
        {SIDES.map((side) => (
          <div key={side} class="buttons">
            {stepper(side, -1)}
            <span class="muted">{words.sides[side]}</span>
            {stepper(side, 1)}
          </div>
        ))}
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={facts.exitsBurn}
          onChange={(event) => applyEdit({ exitsBurn: event.currentTarget.checked })}
        />
        {words.exitsBurn}
      </label>
    </div>
  );
}

function NewMap({ onClose }: { onClose: () => void }): JSX.Element {
  const words = t.value.edit;
  const size = useSignal<Size>({ width: 12, height: 9 });
  const create = (event: Event): void => {
    event.preventDefault();
    const { width, height } = size.value;
    replace(
      withHandle(GridMap.blank(width, height), (map) => map.lines(false)),
      { borrowed: true },
    );
    onClose();
  };
  return (
    <Dialog title={words.newMap} onClose={onClose}>
      <form class="row" onSubmit={create}>
        <SizeFields
          size={size.value}
          most={constants().maxSide}
          onChange={(next) => {
            size.value = next;
          }}
        />
        <button type="submit" class="primary grow">
          {words.create}
        </button>
      </form>
    </Dialog>
  );
}

interface SizeProps {
  size: Size;
  most: number;
  onChange: (size: Size) => void;
}

function SizeFields({ size, most, onChange }: SizeProps): JSX.Element {
  const field = (axis: keyof Size): JSX.Element => (
    <input
      type="number"
      class="side"
      aria-label={t.value.edit[axis]}
      title={t.value.edit[axis]}
      required
      min={1}
      max={most}
      value={size[axis]}
      onChange={({ currentTarget }) =>
        currentTarget.reportValidity() && onChange({ ...size, [axis]: currentTarget.valueAsNumber })
      }
    />
  );
  return (
    <>
      {field("width")}×{field("height")}
    </>
  );
}
