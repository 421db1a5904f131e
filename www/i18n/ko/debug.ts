import type { Messages } from "../en/messages";
import { mistakes } from "./mistakes";
import { at } from "./words";

export const debug: Messages["debug"] = {
  heading: "반례 찾기",
  problem: "문제",
  preparing: "준비 중…",
  round: (round, more) =>
    round + more === 1
      ? "프로그램을 한 번만 실행하면 자주 하는 실수를 찾아 드립니다."
      : `테스트 ${round} (최대 ${round + more}회). 자주 하는 실수를 가려낼 수 있는 지도를 골라 드립니다.`,
  input: "이 입력으로 프로그램을 실행하세요",
  copyInput: "입력 복사",
  output: "프로그램의 출력을 붙여 넣으세요",
  check: "확인",
  checkAnyway: "그대로 확인",
  objection(doubt) {
    if (doubt.kind === "input") return "입력을 붙여 넣었습니다. 프로그램의 출력을 붙여 넣으세요.";
    return doubt.kind === "word"
      ? `답이 될 수 없는 출력이 있습니다: “${doubt.found}”. 올바른 예: ${doubt.example}`
      : `답이 ${doubt.expected}개여야 하는데 ${doubt.found}개입니다.`;
  },
  showFailure: "틀린 지도 보기",
  again: "다시 시작",
  mistake: ({ mistake }) => mistakes[mistake],
  unknown: ["자주 하는 실수에는 해당하지 않습니다", "지금 보이는 지도가 시험한 것 중 가장 작은 반례입니다."],
  disagreement: (expected, found) => `정답: ${expected}, 내 출력: ${found || "없음"}`,
  passed: ["실수를 찾지 못했습니다", "답이 모두 맞았습니다."],
  command: "gridescape 명령(README 참고)은 가장 큰 지도까지 수천 개를 시험합니다.",
  right: "올바른 풀이",
  mistaken: "실수한 풀이",
  parting: (second) =>
    `두 풀이는 ${second}초에 테두리 친 칸에서 처음 달라집니다. 파란 칸은 각 풀이가 계산한 도달 범위입니다.`,
  watchAgain: "다시 보기",
  table: "내 시간 배열 검사",
  tableKind: "배열의 내용",
  tableText: "내 배열",
  tableHint: "지금 지도에 대해 프로그램이 출력한 배열을 붙여 넣으세요.",
  tableShape: ({ width, height }) => `지도와 같은 ${height}행 ${width}열 크기의 배열을 찾지 못했습니다.`,
  tableVerdict: (cells) =>
    cells === 0
      ? "모든 칸이 일치합니다."
      : `${cells}칸이 다릅니다. 지도에 표시했고, 이른 순서로 적으면 다음과 같습니다.`,
  difference: ({ cell, found, expected }) =>
    `${at(cell)}: 내 값 ${found ?? "없음"}, 올바른 값 ${expected ?? "없음"}`,
  catalogue: "자주 하는 실수",
  pack: "테스트 모음 내려받기",
  noPack: "테스트 모음을 만들지 못했습니다. 연결을 확인하고 다시 해 보세요.",
};
