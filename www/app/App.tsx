import "./app.css";
import type { JSX } from "preact";
import { Board } from "../board/Board";
import { Layers } from "../board/Layers";
import { UndoButtons } from "../document/UndoButtons";
import { MapSettings } from "../edit/MapSettings";
import { Toolbox } from "../edit/Toolbox";
import { Transport } from "../playback/Transport";
import { AnswerCard } from "../solution/AnswerCard";
import { CaseList } from "../solution/CaseList";
import { MapText } from "../text/MapText";
import { Header } from "./Header";
import { mode } from "./mode";
import { NoticeList } from "./NoticeList";

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <div class="stage">
          <Board actions={<UndoButtons />} tools={mode.value === "edit" && <Toolbox />} />
          <Transport />
        </div>
        <div class="panels">
          <AnswerCard />
          <CaseList />
          {mode.value === "watch" && <Layers />}
          {mode.value === "edit" && <MapSettings />}
          <MapText />
        </div>
        <NoticeList />
      </main>
    </>
  );
}
