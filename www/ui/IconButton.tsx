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

export function IconButton({
  icon: Icon,
  label,
  class: extra = "",
  pressed,
  disabled,
  onClick,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${extra}`}
      aria-label={label}
      aria-pressed={pressed}
      // Unlike `disabled`, this keeps the focus when the last press disables the button.
      aria-disabled={disabled}
      title={label}
      onClick={disabled ? undefined : onClick}
    >
      <Icon size={19} />
    </button>
  );
}
