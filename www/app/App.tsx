import "./app.css";
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { NoticeList } from "../ui/NoticeList";
import { Header } from "./Header";
import { mode } from "./modes";
import { Stage } from "./Stage";

export function App(): JSX.Element {
  const panels = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    void mode.value;
    panels.current?.scrollTo(0, 0);
  });
  const OwnStage = mode.value?.OwnStage;
  return (
    <>
      <Header />
      <main>
        {OwnStage ? <OwnStage /> : <Stage />}
        <div class="panels" ref={panels}>
          {mode.value?.panels.map((Panel) => (
            <Panel key={Panel} />
          ))}
        </div>
        <NoticeList />
      </main>
    </>
  );
}
