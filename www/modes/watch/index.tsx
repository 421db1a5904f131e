import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { CaseList } from "../../board/CaseList";
import { LayerMenu } from "../../board/layers/LayerMenu";
import { isTableOpen, wrongCells } from "../../board/layers/layers";
import type { Look } from "../../board/look";
import { replay } from "../../board/replay";
import { hidesAnswer, isProjecting } from "../../document/projector";
import { UndoButtons } from "../../document/UndoButtons";
import { view } from "../../document/view";
import type { Cell, NoWayOut } from "../../engine/wasm";
import { time } from "../../playback/playback";
import { Transport } from "../../playback/Transport";
import { asked } from "../../solution/analysis";
import { reason } from "../../solution/reason";
import { shown } from "../../solution/stage";
import { MapText } from "../../text/MapText";
import { later } from "../../ui/later";
import type { Mode } from "../mode";
import { boardReplacement } from "./boardReplacement";
import { Explain, Remark, SearchSwitch } from "./Explain";
import { layer } from "./layers";
import { otherRoute, otherRun, playersGame } from "./otherRuns";
import { ProjectorSwitch } from "./ProjectorSwitch";
import { UnderBoard } from "./UnderBoard";
import { WatchAnswer } from "./WatchAnswer";

const tableCheck = later(() => import("../../board/layers/TableCard"));
const mapLink = asked(() => (map) => map.ask("asLink"));
const isSearchShown = computed(() => view.value.showsSearch && !!boardReplacement.value);

function Table(): JSX.Element | undefined {
  const module = isTableOpen.value && !isSearchShown.value ? tableCheck.value : undefined;
  return module && <module.TableCard map={mapLink.value} />;
}

function cellsNamedBy(why: NoWayOut | null | undefined): Cell[] {
  if (why?.kind === "blocked") return [why.cell];
  return why && "missed" in why ? [why.missed] : [];
}

/** The reach grows in the runner's place, so a map with a way out looks like one with none. */
function forGuessing(): Look {
  return {
    ...replay.value,
    played: "",
    showsRoute: false,
    showsReach: !shown.value?.facts.spread && time.value > 0,
    layer: layer.value,
    view: { ...view.value, hidesRoute: true, followsClock: true },
  };
}

const look = computed((): Look => {
  if (hidesAnswer.value) return forGuessing();
  const chosen = view.value.layer;
  // With no way out the reach is all there is to watch, unless a layer has the board.
  const showsReach = chosen ? chosen === "reach" : replay.value.showsReach;
  const alive = reason.value && "alive" in reason.value ? reason.value.alive : null;
  const isDead = !showsReach && alive !== null && time.value >= alive + 1;
  return {
    ...replay.value,
    showsReach: replay.value.showsRoute && !otherRoute.value && showsReach,
    ...(otherRoute.value && { played: otherRoute.value, showsRoute: false }),
    isCaught: otherRun.value ? otherRun.value === "player" && playersGame.value?.status === "caught" : isDead,
    layer: layer.value,
    view: view.value,
    marks: wrongCells.value ?? cellsNamedBy(reason.value),
  };
});

export const mode: Mode = {
  panels: [Explain, WatchAnswer, Table, CaseList, MapText],
  tool: {},
  view: look,
  boardReplacement,
  Actions: () => (
    <>
      <SearchSwitch />
      {!isProjecting.value && <UndoButtons />}
      {!isSearchShown.value && <LayerMenu />}
      <ProjectorSwitch />
    </>
  ),
  Toolbar: Remark,
  Controls: () => (
    <>
      <UnderBoard />
      <Transport />
    </>
  ),
};
