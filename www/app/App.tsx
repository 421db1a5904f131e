import "./app.css";
import type { FunctionComponent, JSX } from "preact";
import { Board } from "../board/Board";
import { Catalogue } from "../debug/Catalogue";
import { Comparison } from "../debug/Comparison";
import { Quiz } from "../debug/Quiz";
import { exhibit } from "../debug/session";
import { TableCheck } from "../debug/TableCheck";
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
import { type Mode, mode } from "./mode";
import { NoticeList } from "./NoticeList";

const PANELS: Record<Mode, FunctionComponent[]> = {
  watch: [AnswerCard, CaseList, MapText, Explain],
  edit: [AnswerCard, CaseList, MapSettings, MapText],
  puzzle: [Standing, Choose],
  debug: [Quiz, Catalogue, TableCheck, AnswerCard, CaseList, MapText],
};

export function App(): JSX.Element {
  const [isPuzzle, replayed] = [mode.value === "puzzle", mode.value === "debug" && exhibit.value];
  return (
    <>
      <Header />
      <main>
        <div class="stage">
          <Board actions={!isPuzzle && <UndoButtons />} tools={mode.value === "edit" && <Toolbox />} />
          {isPuzzle ? <Pad /> : <Transport />}
          {replayed && <Comparison exhibit={replayed} />}
        </div>
        <div class="panels">
          {PANELS[mode.value].map((Panel) => (
            <Panel key={Panel} />
          ))}
        </div>
        <NoticeList />
      </main>
    </>
  );
}
