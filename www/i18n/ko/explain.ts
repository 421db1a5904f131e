import type { CellReport, Hazards, MapFacts, NoWayOut } from "../../engine/wasm";
import type { Messages } from "../en/messages";
import { at, MOVES } from "./words";

function cellStory({ story, isOccupied }: CellReport, { hasFire, hasRocks, breaks }: MapFacts): string {
  const fire = (ignition: number | null): string =>
    !hasFire ? "" : ignition === null ? "불은 끝내 닿지 않습니다." : `${ignition}초부터 불이 붙어 있습니다.`;
  switch (story.kind) {
    case "wall":
      if (breaks > 0) return "벽입니다. 부술 횟수를 남긴 채로는 여기까지 올 수 없습니다.";
      return `벽입니다.${hasFire ? " 불이 붙지 않습니다." : ""}${hasRocks ? " 바위를 막습니다." : ""}`;
    case "reached":
      return `${story.arrival ? `${story.arrival}초에 올 수 있는 칸입니다.` : "시작 칸입니다."}${story.best ? " 최단 경로 위에 있습니다." : ""} ${fire(story.ignition)}`;
    case "burns":
      return `${story.attempt}초에 올 수 있지만, ${story.attempt === story.ignition ? `불도 ${story.ignition}초에 도착합니다. 동시에 도착하면 집니다.` : `이미 ${fire(story.ignition)}`}`;
    case "crushed":
      return `${story.attempt}초에 올 수 있지만 ${isOccupied ? `들어가려는 ${story.attempt - 1}초에는 아직 바위가 있습니다` : "바로 그 초에 바위가 떨어집니다"}. 그 뒤로도 기회가 없습니다.`;
    case "snowed":
      return `${story.attempt}초에 올 수 있지만 그때 눈보라도 옵니다. 그 뒤로도 기회가 없습니다.`;
    case "outOfReach":
      return `끝내 올 수 없는 칸입니다. ${fire(story.ignition)}`;
  }
}

const kinds = ({ fire, rock, blizzard }: Hazards): string =>
  [fire && "불", rock && "바위", blizzard && "눈보라"].filter(Boolean).join("·");

function reason(why: Exclude<NoWayOut, { kind: "unreached" }>): string {
  if (why.kind === "blocked") return `모서리 ${at(why.cell)} 칸 자체가 벽입니다.`;
  if (why.kind === "tooFewBreaks") return `어느 길로 가도 벽을 ${why.needed}개 이상 부숴야 합니다.`;
  if (why.kind === "walledIn") return "벽만으로도 모든 길이 막혀 있습니다.";
  const fate =
    why.alive === null ? "살아남을 수는 있지만 길이 끊깁니다." : `${why.alive}초까지만 버틸 수 있습니다.`;
  if (why.kind === "several") {
    const rest = kinds(why.later) && ` 그것이 없어도 ${kinds(why.later)}에 길이 막힙니다.`;
    return `${fate} ${kinds(why.first)}에 막혀 탈출 지점 ${at(why.missed)}까지 ${why.steps}걸음을 남기고 멈춥니다.${rest}`;
  }
  return why.kind === "fire"
    ? `${fate} 가장 아깝게 놓친 곳은 ${at(why.missed)} 칸으로, 불이 ${why.seconds}초만 늦게 났다면 나갈 수 있었습니다.`
    : `${fate} ${why.kind === "rocks" ? "바위" : why.rocks ? "바위와 눈보라" : "눈보라"}에 막혀 탈출 지점 ${at(why.missed)}까지 ${why.steps}걸음을 남기고 멈춥니다.`;
}

export const explain: Messages["explain"] = {
  showSearch: "탐색 과정 보기",
  wait(seconds) {
    if (seconds === null) return "아무리 오래 기다렸다가 출발해도 탈출할 수 있습니다.";
    return seconds === 0
      ? "1초도 기다릴 수 없습니다."
      : `${seconds}초까지 기다렸다가 출발해도 탈출할 수 있습니다.`;
  },
  trip: (seconds) => `갔다가 돌아와서 다시 가는 데 ${seconds}초가 걸립니다.`,
  player: ({ status, second }) =>
    ({
      escaped: `보낸 사람은 ${second}초 만에 탈출했습니다.`,
      caught: `보낸 사람은 ${second}초에 실패했습니다.`,
      running: `보낸 사람은 ${second}초까지 움직였습니다.`,
    })[status],
  broken(walls, left) {
    const which = walls.length > 4 ? `${walls.length}개` : walls.map(at).join(", ") || "없음";
    return `이 경로가 부수는 벽: ${which}. 지금 남은 횟수: ${left}.`;
  },
  showPlayer: "다시 보기",
  showTrip: "세 구간 모두 보기",
  showWait: "보여 주기",
  showFastest: "가장 빠른 경로로",
  anyway: "이 지도 설명하기 (커서 시간이 걸립니다)",
  point: "칸을 가리키거나 누르면 주인공이 그 칸에 언제 갈 수 있는지 알려 줍니다.",
  cell: cellStory,
  reason,
  beforeFirst:
    "1초는 두 단계입니다. 주인공이 먼저 움직이고, 그다음 위험 요소가 움직입니다. 앞으로 넘겨 확인해 보세요.",
  runnerMoves: ({ digit, escapes }) =>
    digit === null
      ? "주인공이 먼저 움직입니다. 벽이 아니고 지금 바위가 없는 이웃 칸으로 갈 수 있습니다."
      : `주인공이 먼저 움직입니다: ${MOVES[Number(digit) - 1]}${escapes ? ", 탈출" : ""}. 그 칸에는 지금 바위가 없어야 하고, 위험 요소가 움직인 뒤에도 안전해야 합니다.`,
  worldMoves: ({ ignited, dropped, vanished, blown, narrow }) => {
    const events = [
      ignited && `불 ${ignited}칸 번짐`,
      dropped && `바위 ${dropped}개 낙하`,
      vanished && `바위 ${vanished}개 사라짐`,
      blown && `눈보라 ${blown}개 이동`,
    ];
    return `이어서 위험 요소가 움직입니다: ${events.filter(Boolean).join(", ") || "변화 없음"}.${narrow ? " 주인공이 방금 떠난 칸을 덮치지만 괜찮습니다." : ""}`;
  },
};
