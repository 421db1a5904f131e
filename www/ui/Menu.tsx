import "./menu.css";
import { Ellipsis, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  label: string;
  items: { icon: LucideIcon; label: string; act: () => void }[];
}

/** Rare actions, behind one button. */
export function Menu({ label, items }: Props): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const place = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { bottom, right } = currentTarget.getBoundingClientRect();
    list.current?.style.setProperty("--top", `${bottom}px`);
    list.current?.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
  };
  return (
    <>
      <button
        type="button"
        class="icon"
        aria-label={label}
        title={label}
        popovertarget={id}
        ref={opener}
        onClick={place}
      >
        <Ellipsis size={19} />
      </button>
      <div id={id} class="menu" popover="auto" ref={list}>
        {items.map(({ icon: Icon, label, act }) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              list.current?.hidePopover();
              // A dialog gives the focus back to where it was, and this item is hidden by then.
              opener.current?.focus();
              act();
            }}
          >
            <Icon size={17} />
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
