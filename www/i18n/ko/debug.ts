import type { Messages } from "../en/messages";
import { mistakes } from "./mistakes";
import { at } from "./words";

export const debug: Messages["debug"] = {
  heading: "반례 찾기",
  problem: "문제",
  preparing: "준비 중…",
  round: (round, more) =>
    `${round}번째 질문입니다. ${more > 0 ? `많아야 ${more}번 더 남았습니다.` : "이번이 마지막입니다."}`,
  input: "이 입력으로 프로그램을 실행하세요",
  copyInput: "입력 복사",
  output: "그 출력을 붙여 넣으세요",
  check: "확인",
  again: "다시 시작",
  mistake: ({ mistake }) => mistakes[mistake],
  unknown: [
    "알려진 실수와는 다릅니다",
    "지금 보이는 지도가 시험한 것 중 가장 작은 반례입니다. 아래 명령으로 더 줄일 수 있습니다.",
  ],
  passed: [
    "실수를 찾지 못했습니다",
    "답이 모두 맞았습니다. 아래 명령은 가장 큰 지도까지 수천 개를 시험합니다.",
  ],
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
