import "./app.css";
import type { JSX } from "preact";
import { Board } from "../board/Board";
import { UndoButtons } from "../document/UndoButtons";
import { MapSettings } from "../edit/MapSettings";
import { Toolbox } from "../edit/Toolbox";
import { Explain } from "../explain/Explain";
import { Transport } from "../playback/Transport";
import { Choose } from "../puzzle/Choose";
import { Pad } from "../puzzle/Pad";
import { Standing } from "../puzzle/Standing";
import { AnswerCard } from "../solution/AnswerCard";
import { CaseList } from "../solution/CaseList";
import { MapText } from "../text/MapText";
import { Header } from "./Header";
import { mode } from "./mode";
import { NoticeList } from "./NoticeList";

export function App(): JSX.Element {
  const isPuzzle = mode.value === "puzzle";
  return (
    <>
      <Header />
      <main>
        <div class="stage">
          <Board actions={!isPuzzle && <UndoButtons />} tools={mode.value === "edit" && <Toolbox />} />
          {isPuzzle ? <Pad /> : <Transport />}
        </div>
        <div class="panels">
          {isPuzzle ? (
            <>
              <Standing />
              <Choose />
            </>
          ) : (
            <>
              <AnswerCard />
              <CaseList />
              {mode.value === "edit" && <MapSettings />}
              <MapText />
              {mode.value === "watch" && <Explain />}
            </>
          )}
        </div>
        <NoticeList />
      </main>
    </>
  );
}
