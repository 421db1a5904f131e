import "./debug.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { replay } from "../../board/replay";
import type { Mode } from "../mode";
import { Catalogue } from "./Catalogue";
import { CodeCard } from "./code/CodeCard";
import { TableCard } from "./TableCard";
import { adoptMap, leaveForOtherMaps } from "./verdict/exhibit";
import { VerdictCard } from "./verdict/VerdictCard";
import { ByHandCard } from "./ways/ByHandCard";
import { CheckerCard } from "./ways/CheckerCard";
import { awaitChecker } from "./ways/checker";

function Workbench(): JSX.Element {
  useLayoutEffect(leaveForOtherMaps, []);
  useLayoutEffect(awaitChecker, []);
  return (
    <div class="workbench">
      <CodeCard />
      <CheckerCard />
      <ByHandCard />
    </div>
  );
}

function Extras(): JSX.Element {
  return (
    <div class="extras">
      <TableCard />
      <Catalogue />
    </div>
  );
}

export const mode: Mode = {
  panels: [VerdictCard, Extras],
  tool: {},
  view: replay,
  OwnStage: Workbench,
  adoptMap,
};
