import { useSignal } from "@preact/signals";
import { FilePlus2, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Dialog } from "../app/Dialog";
import { IconButton } from "../app/IconButton";
import { replace } from "../document/document";
import { blankText, constants, type Size, withMoves, withSize, withTitle } from "../engine/wasm";
import { t } from "../i18n/language";
import { stage } from "../solution/stage";
import { applyEdit } from "./commit";

const SIDES = ["top", "bottom", "left", "right"] as const;

export function MapSettings(): JSX.Element | null {
  const [words, facts, isStarting] = [t.value.edit, stage.value?.facts, useSignal(false)];
  if (!facts) return null;
  const { size } = facts;

  const stepper = (side: (typeof SIDES)[number], by: 1 | -1): JSX.Element => {
    const isRow = side === "top" || side === "bottom";
    const [width, height] = [size.width + (isRow ? 0 : by), size.height + (isRow ? by : 0)];
    const resize = (): void =>
      applyEdit((game) => withSize(game, width, height, side === "top" ? by : 0, side === "left" ? by : 0));
    const isAllowed = Math.min(width, height) >= 1 && Math.max(width, height) <= constants().maxSide;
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
    <section class="card">
      <div class="row">
        <input
          class="grow"
          type="text"
          aria-label={words.title}
          placeholder={words.title}
          maxLength={constants().maxTitle}
          value={facts.title}
          onChange={(event) => applyEdit((game) => withTitle(game, event.currentTarget.value))}
        />
        <button
          type="button"
          onClick={() => {
            isStarting.value = true;
          }}
        >
          <FilePlus2 size={17} />
          {words.newMap}
        </button>
      </div>
      <div class="row">
        <SizeFields
          size={size}
          onChange={({ width, height }) => applyEdit((game) => withSize(game, width, height, 0, 0))}
        />
        <select
          aria-label={words.moves}
          value={facts.moves}
          onChange={(event) => applyEdit((game) => withMoves(game, Number(event.currentTarget.value)))}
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
      <p class="muted">{words.hint}</p>
      {isStarting.value && (
        <NewMap
          onClose={() => {
            isStarting.value = false;
          }}
        />
      )}
    </section>
  );
}

function NewMap({ onClose }: { onClose: () => void }): JSX.Element {
  const [words, size] = [t.value.edit, useSignal<Size>({ width: 12, height: 9 })];
  const create = (event: Event): void => {
    event.preventDefault();
    replace(blankText(size.value.width, size.value.height), { borrowed: true });
    onClose();
  };
  return (
    <Dialog title={words.newMap} onClose={onClose}>
      <form class="row" onSubmit={create}>
        <SizeFields
          size={size.value}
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

function SizeFields({ size, onChange }: { size: Size; onChange: (size: Size) => void }): JSX.Element {
  const field = (axis: keyof Size): JSX.Element => (
    <input
      type="number"
      class="side"
      aria-label={t.value.edit[axis]}
      title={t.value.edit[axis]}
      required
      min={1}
      max={constants().maxSide}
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
