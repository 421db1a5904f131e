import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../i18n/language";
import { announce } from "./notices";

/** A module that is fetched when it is first read, and is `undefined` until it has come. */
export function later<Module>(load: () => Promise<Module>): ReadonlySignal<Module | undefined> {
  const loaded = signal<Module | undefined>(undefined);
  let isAskedFor = false;
  const take = (module: Module): void => {
    loaded.value = module;
  };
  return computed(() => {
    if (!isAskedFor) load().then(take, tellNotLoaded);
    isAskedFor = true;
    return loaded.value;
  });
}

/** A browser remembers a module that failed, until the page is loaded again. */
export function tellNotLoaded(): void {
  const words = t.value.app;
  announce(words.notLoaded, "alert", { label: words.tryAgain, act: () => location.reload() });
}
