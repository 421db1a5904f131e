import "./app.css";
import type { JSX } from "preact";
import { Board } from "../board/Board";
import { Layers } from "../board/Layers";
import { Transport } from "../playback/Transport";
import { AnswerCard } from "../solution/AnswerCard";
import { CaseList } from "../solution/CaseList";
import { MapText } from "../text/MapText";
import { Header } from "./Header";
import { NoticeList } from "./NoticeList";

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <div class="stage">
          <Board />
          <Transport />
        </div>
        <div class="panels">
          <AnswerCard />
          <CaseList />
          <Layers />
          <MapText />
        </div>
        <NoticeList />
      </main>
    </>
  );
}
