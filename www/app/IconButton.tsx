import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, class: extra = "", pressed, ...rest }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${extra}`}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      {...rest}
    >
      <Icon size={19} />
    </button>
  );
}
