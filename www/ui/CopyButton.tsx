import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../i18n/language";
import { IconButton } from "./IconButton";
import { announce } from "./notices";

/** Says whether it worked: browsers keep the clipboard from pages that are not secure. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

interface Props {
  label: string;
  text: () => string;
  disabled?: boolean;
}

export function CopyButton({ label, text, disabled }: Props): JSX.Element {
  const copy = async (): Promise<void> =>
    announce((await copyText(text())) ? t.value.app.copied : t.value.app.notCopied);
  return <IconButton icon={Copy} label={label} disabled={disabled} onClick={copy} />;
}
