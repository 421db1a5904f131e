// The service worker keeps the site for offline use. A new version waits until the user takes it.

import { t } from "../i18n/language";
import { announce } from "../ui/notices";

export async function workOffline(): Promise<void> {
  const { registerSW } = await import("virtual:pwa-register");
  const update = registerSW({
    onNeedRefresh: () =>
      announce(t.value.app.newVersion, "offer", { label: t.value.app.update, act: () => void update() }),
  });
}
