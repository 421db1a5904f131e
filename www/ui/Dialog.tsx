import "./dialog.css";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute("closedby", "any");
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => {
      element?.close();
      // What opened it may be gone by the time that the page has been drawn again.
      requestAnimationFrame(() => {
        if (document.activeElement === document.body)
          document
            .querySelector<HTMLElement>("main :is(canvas[tabindex], select, button)")
            ?.focus({ preventScroll: true });
      });
    };
  }, []);
  // One that has made way for another dialog is closed too, but not by the user.
  const closeIfShown = ({ currentTarget }: Event): void => {
    if (dialog.current === currentTarget) onClose();
  };
  return (
    <dialog ref={dialog} class={wide ? "wide" : undefined} aria-label={title} onClose={closeIfShown}>
      <div class="row">
        <h2>{title}</h2>
        <IconButton icon={X} label={t.value.app.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
