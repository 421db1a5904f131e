import "./notices.css";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../i18n/language";
import { IconButton } from "./IconButton";
import { dismiss, notices } from "./notices";

export function NoticeList(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice ${notice.kind}`}>
          <p role={notice.kind === "alert" || notice.kind === "warning" ? "alert" : undefined}>
            {notice.text}
          </p>
          {notice.action && (
            <button type="button" class="primary" onClick={notice.action.act}>
              {notice.action.label}
            </button>
          )}
          {notice.kind !== "news" && (
            <IconButton icon={X} label={t.value.app.dismiss} onClick={() => dismiss(notice)} />
          )}
        </div>
      ))}
    </div>
  );
}
