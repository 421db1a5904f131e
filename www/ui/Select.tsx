import "./select.css";
import { ChevronDown } from "lucide-preact";
import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A drop-down whose chosen text wraps, where the browser's would cut it off. That one lies on top, unseen. */
export function Select(props: ComponentProps<"select">): JSX.Element {
  const select = useRef<HTMLSelectElement>(null);
  const chosen = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (chosen.current) chosen.current.textContent = select.current?.selectedOptions[0]?.text ?? "";
  });
  return (
    <span class="select">
      <span ref={chosen} aria-hidden="true" />
      <ChevronDown size={16} />
      <select {...props} ref={select} />
    </span>
  );
}
