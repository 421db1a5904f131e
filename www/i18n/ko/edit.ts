import type { edit as english } from "../en/edit";
import { problems } from "./problems";
import { misfit } from "./reader";

const SIDES = { top: "위", bottom: "아래", left: "왼쪽", right: "오른쪽" };

export const edit: typeof english = {
  brushName: (thing) => thing,
  eraser: "지우개",
  shapes: { freehand: "자유롭게 그리기", rectangle: "사각형", fill: "채우기" },
  paint: "칠하기, 꼭짓점 찍기",
  erase: "지우기",
  dropRectangle: "사각형 취소",
  hint: "끌어서 칠하고 오른쪽 클릭으로 지웁니다. 화면은 두 손가락으로, 또는 Shift를 누른 채 옮깁니다.",
  title: "제목",
  note: "메모",
  noteHint: "지도와 함께 보일 메모",
  width: "가로",
  height: "세로",
  breaks: "벽 부수기",
  noHazardsWithBreaks: "위험 요소와 벽 부수기는 한 지도에 함께 쓸 수 없습니다.",
  needsRunner: "주인공이 있어야 놓을 수 있습니다. 주인공을 먼저 놓아 주세요.",
  coveredEnd: "시작과 출구가 서로 다른 빈 칸이어야 해서 바꾸지 않았습니다.",
  moves: "이동 방향",
  exitsBurn: "출구에도 불이 붙음",
  noBlizzardHere: (side) =>
    `눈보라는 ${side} × ${side} 이하인 지도에서, 가장 바깥 테두리보다 안쪽 칸에만 놓을 수 있습니다.`,
  moveCount: (moves) => `${moves}방향`,
  sides: SIDES,
  resize: (side, by) => `${SIDES[side]} 한 줄 ${by > 0 ? "늘리기" : "줄이기"}`,
  newMap: "새 지도",
  create: "만들기",
  addToSet: "이 묶음에 추가",
  newMapHint: "“만들기”는 새로 시작하며, 지금 것은 최근 지도에 남습니다. 묶음은 링크 하나로 공유됩니다.",
  duplicate: "이 지도 복제",
  earlier: "이 지도를 앞으로",
  later: "이 지도를 뒤로",
  remove: "이 지도 삭제",
  blizzardsCutOff: (lost) =>
    `눈보라는 가장 바깥 테두리에 놓을 수 없어서 ${lost}개를 지웠습니다. 실행 취소로 되돌릴 수 있습니다.`,
  removed: "지도를 삭제했습니다. 실행 취소로 되돌릴 수 있습니다.",
  setIsNative: "어떤 묶음이든 담을 수 있는 gridescape 형식으로 바꿨습니다.",
  movedToNative: (from, problem) =>
    `gridescape 형식으로 바꿨습니다. ${problems.origin(from)} 형식은 ${problem ? misfit(problem) : "제목과 메모를 담지 못합니다"}.`,
  notYet: "아직 이 텍스트의 지도가 아니어서 그리지 않았습니다.",
  textSetAside: "텍스트를 다시 지도에 맞췄습니다. 입력하던 내용은 최근 지도에 있습니다.",
  wrappingSetAside: "지도를 감싸던 코드나 서식은 빼고 지도만 남겼습니다. 실행 취소로 되돌릴 수 있습니다.",
  commentsSetAside: "주석과 설명 줄은 빠졌습니다. 실행 취소로 되돌릴 수 있습니다.",
};
