import type { puzzle as english } from "../en/puzzle";
import { things } from "./reader";
import { at, MOVES } from "./words";

const levels: typeof english.levels = {
  firstSteps: ["첫걸음", "방향키를 쓰거나 이웃 칸을 눌러 출구까지 걸어가세요."],
  hurry: ["서둘러", "출구가 없으면 지도 밖으로 나가세요. 불은 주인공만큼 빠릅니다."],
  tie: ["먼저 세어 보기", "불과 같은 초에 도착하면 집니다."],
  firstWave: ["지름길", "지름길은 열려 있지만 오래가지 않습니다."],
  patience: ["인내심", "바위가 지나갈 때까지 기다리세요. 바위가 떠나는 초에는 그 칸에 들어갈 수 없습니다."],
  shelter: ["지붕", "벽은 바위를 막아 줍니다. 그 아래로 피하세요."],
  diagonal: ["틈새로", "대각선 이동은 도착할 칸만 비어 있으면 됩니다. 불은 따라오지 못합니다."],
  retreat: ["한발 물러서기", "바위는 주인공만큼 빨리 떨어집니다. 함께 내려가며 틈으로 가세요."],
  both: ["진퇴양난", "불에서 되도록 멀리 떨어져서 바위가 지나가길 기다리세요."],
  twoDetours: ["돌고 또 돌고", "도착할 즈음에는 여러 문이 불타고 있을 겁니다."],
  downpour: ["장대비", "첫 번째 낙석을 피하면서 두 번째를 대비하세요."],
  finale: ["마지막 건물", "지금까지의 모든 것이 한꺼번에 나옵니다."],
};

export const puzzle: typeof english = {
  levels,
  label: "내 게임",
  moves: MOVES,
  wait: "대기",
  undo: "되돌리기",
  restart: "처음부터",
  next: "다음 퍼즐",
  hint: "힌트",
  running: (second) => `${second}초`,
  escaped: (second) => `${second}초 만에 탈출했습니다`,
  caught: { fire: "불길에 휩싸였습니다", rock: "바위에 맞았습니다", blizzard: "눈보라에 휘말렸습니다" },
  position: (cell) => `현재 위치는 ${cell.row}행 ${cell.col}열입니다.`,
  surroundings: ({ beside, exit }) =>
    beside.map(([digit, thing]) => `${MOVES[Number(digit) - 1]}: ${things[thing]}. `).join("") +
    (exit ? `출구는 ${at(exit)}에 있습니다.` : ""),
  par: (par) => (par === null ? "탈출할 수 없는 지도입니다." : `최단 시간은 ${par}초입니다.`),
  compare: (seconds, par) =>
    seconds === par
      ? "최단 시간입니다. 더 빠른 경로는 없습니다."
      : `최단 시간보다 ${seconds - par}초 늦습니다. 가는 선이 최단 경로입니다.`,
  illegal: {
    wall: "벽이 막고 있습니다.",
    rock: "바위가 막고 있습니다.",
    closedEdge: "가장자리는 막혀 있습니다. 출구로 가세요.",
    diagonal: "이 지도에서는 대각선으로 이동할 수 없습니다.",
    gameOver: "게임이 끝났습니다. 되돌리거나 처음부터 해 보세요.",
    noWayOut: "여기서는 탈출할 수 없습니다.",
  },
  hinted: (move) => `힌트: ${move}`,
  tooLate: "이미 늦었습니다. 여기서는 탈출할 수 없습니다.",
  noReturn: (move) => `${move}번째 이동부터 탈출할 수 없게 되었습니다.`,
  goBack: "돌아가기",
  goBackTo: (move) => `${move}번째 이동 직전으로 돌아가기`,
  preview: "다음 초 미리 보기",
  showBest: "최단 경로 보기",
  ladder: (solved, total) => `단계별 퍼즐: ${total}개 중 ${solved}개 해결`,
  ladderHint: "퍼즐마다 새 요령이 하나씩 나옵니다. 1번부터 시작하세요.",
  rung: (position, title, isSolved) => `${position}. ${title}${isSolved ? " (해결)" : ""}`,
  hazards: "위험 요소",
  kinds: { native: "불과 바위", fire: "불", falling: "바위", blizzards: "눈보라" },
  difficulty: "난이도",
  difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
  newPuzzle: "새 퍼즐",
  making: "퍼즐을 만드는 중…",
  notGenerated: "이번에는 퍼즐을 만들지 못했습니다. 연결을 확인하고 다시 눌러 보세요.",
};
