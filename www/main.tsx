import "./app/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { Embedded } from "./app/Embedded";
import { start } from "./app/start";
import { embedded } from "./document/opening";
import { loadEngine } from "./engine/wasm";
import { cannotLoad, loadLanguage } from "./i18n/language";

async function main(root: HTMLElement): Promise<void> {
  try {
    await Promise.all([loadEngine(), loadLanguage()]);
  } catch {
    render(
      <p class="fatal" role="alert">
        {cannotLoad()}
      </p>,
      root,
    );
    return;
  }
  await start();
  render(embedded.value ? <Embedded /> : <App />, root);
}

const root = document.getElementById("app");
if (root) void main(root);
