import type { figures as english } from "../en/figures";
import { detail, mistakes } from "./mistakes";
import { spread } from "./spread";
import { at, number } from "./words";

export const figures: typeof english = {
  mistake: ({ mistake, name, explanation }) => mistakes[mistake] ?? [name, explanation],
  detail: ({ fault }) => fault && detail(fault),
  right: "올바른 풀이",
  mistaken: "실수한 풀이",
  rightBoard: "올바른 풀이를 보여 주는 지도",
  mistakenBoard: "실수한 풀이를 보여 주는 지도",
  firstDifference({ differsAt, marks, isMisread }, look) {
    if (differsAt === null) return "이 지도에서는 두 탐색이 똑같습니다.";
    const when = spread.moment(look ?? "fire", differsAt);
    if (isMisread) return "탐색을 시작하기 전에 지도가 이미 달라집니다.";
    return marks.length > 0
      ? `${when}에 테두리 친 칸에서 달라집니다.`
      : `${when}까지 탐색은 같고, 멈추는 때가 다릅니다.`;
  },
  differs: "처음 달라지는 칸",
  unlinked: "링크에는 이 지도만 담기므로 실수한 풀이는 빠집니다. 그림에는 들어갑니다.",

  table: {
    kind: "배열의 내용",
    text: "내 배열",
    hint: "지금 지도에 대해 프로그램이 출력한 배열을 붙여 넣으세요.",
    shape: "지금 지도와 행과 열의 수가 같은 배열을 찾지 못했습니다.",
    verdict({ differences: { length }, agreed, unvisited }) {
      if (length > 0) return `${length}칸이 다릅니다. 지도에 표시했고, 이른 순서로 적으면 다음과 같습니다.`;
      return unvisited > 0
        ? `${number(agreed + unvisited)}칸 중 ${number(agreed)}칸이 일치하고, 다른 칸은 없습니다.`
        : "모든 칸이 일치합니다.";
    },
    difference: ({ cell, found, expected }) =>
      `${at(cell)}: 내 값 ${found ?? "없음"}, 올바른 값 ${expected ?? "없음"}`,
    reading({ walls, unvisited, base, never, hasMargin }) {
      const skipped = [
        walls > 0 && `벽 ${walls}칸`,
        unvisited > 0 && `답을 찾고 멈춘 탐색이 닿지 않았을 수 있는 빈 값 ${unvisited}칸`,
        hasMargin && "지도 둘레의 번호나 여백",
      ].filter(Boolean);
      const read = `${base}부터 세는 배열로 읽었습니다${never === null ? "" : `(“없음”을 뜻하는 값: ${never})`}.`;
      return skipped.length > 0 ? `${read} 비교하지 않은 것: ${skipped.join(", ")}.` : read;
    },
  },
};
