import "./app.css";
import { useSignalEffect } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useRef } from "preact/hooks";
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
import { Ladder } from "../puzzle/Ladder";
import { NewPuzzle } from "../puzzle/NewPuzzle";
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
  puzzle: [Standing, Ladder, NewPuzzle],
  debug: [Quiz, Catalogue, TableCheck, AnswerCard, CaseList, MapText],
};

export function App(): JSX.Element {
  const [isPuzzle, replayed] = [mode.value === "puzzle", mode.value === "debug" && exhibit.value];
  const panels = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    void mode.value;
    panels.current?.scrollTo(0, 0);
  });
  return (
    <>
      <Header />
      <main>
        <div class="stage">
          <Board actions={!isPuzzle && <UndoButtons />} tools={mode.value === "edit" && <Toolbox />} />
          {isPuzzle ? <Pad /> : <Transport />}
          {replayed && <Comparison exhibit={replayed} />}
        </div>
        <div class="panels" ref={panels}>
          {PANELS[mode.value].map((Panel) => (
            <Panel key={Panel} />
          ))}
        </div>
        <NoticeList />
      </main>
    </>
  );
}
