import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../i18n/language";
import { IconButton } from "../ui/IconButton";
import { useKeys } from "../ui/keys";
import { canRedo, canUndo, redo, undo } from "./document";

export function UndoButtons(): JSX.Element {
  const words = t.value.app;
  useKeys([
    { keys: ["Ctrl+z"], name: words.undo, act: undo },
    { keys: ["Ctrl+Shift+z", "Ctrl+y"], name: words.redo, act: redo },
  ]);
  return (
    <>
      <IconButton icon={Undo2} label={words.undo} disabled={!canUndo.value} onClick={undo} />
      <IconButton icon={Redo2} label={words.redo} disabled={!canRedo.value} onClick={redo} />
    </>
  );
}
