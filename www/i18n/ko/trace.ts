import { type trace as english, indices } from "../en/trace";
import { at, number } from "./words";

export const trace: typeof english = {
  begin: "내 코드 한 줄씩 실행",
  title: "내 코드 한 줄씩 보기",
  back: "한 줄씩 보기 끝내기",
  otherMap: "다른 지도",
  input: "한 줄씩 실행할 입력",
  again: "다시 실행",
  running: "Python을 시작하고 실행을 기록하는 중…",
  tooLarge: (cells) => `눈으로 따라가기에는 너무 큰 입력입니다. ${cells}칸 이하의 입력을 넣어 주세요.`,
  failed: "실행을 기록하지 못했습니다. 브라우저에서 돌리기에는 재귀가 너무 깊거나 너무 느린 것 같습니다.",
  old: "이 실행 뒤에 코드가 바뀌었습니다.",
  cut: (steps) => `기록은 ${number(steps)}단계에서 잘렸고, 프로그램도 거기서 멈췄습니다.`,
  oneCase:
    "프로그램이 언제 다음 테스트 케이스로 넘어가는지 알 수 없어, 일부 단계는 다른 케이스의 지도 위에 그려집니다.",
  unlinked: "링크에는 지도만 담기고 코드는 담기지 않습니다. 그림에는 이 단계들이 나옵니다.",
  step: (step, line) => `${number(step)}단계, ${line}번째 줄`,
  line: (line) => `${line}번째 줄 실행 후`,
  board: (which) => `${which ? `${which}번째 케이스` : "지도"}의 0초 모습`,
  changed: (name) => `${name}에서 바뀐 칸`,
  justWritten: "이 줄이 바꾼 칸",
  ending: (how) =>
    ({
      finished: "실행이 끝났습니다. 출력:",
      failed: "여기서 오류로 끝납니다. 출력:",
      cut: "기록은 여기까지입니다. 지금까지의 출력:",
    })[how],
  noLayers: "지도와 같은 모양의 2차원 리스트도, 칸을 담은 큐나 집합도 찾지 못했습니다.",
  readAs: "이렇게 읽음:",
  reread: (name) => `${name} 다르게 읽기`,
  indices: indices("행", "열"),
  choose: "지도에서 칸을 고르면 어느 줄이 그 칸을 바꿨는지 보여 줍니다.",
  historyOf: (cell) => `${at(cell)} 칸의 변화`,
  untouched: "지금 보이는 배열과 큐에서는 이 칸을 바꾼 줄이 없습니다.",
  happening: ({ kind, name, value }) =>
    ({
      made: `${name} 초깃값 ${value}`,
      written: `${name} = ${value}`,
      joined: `${name}에 ${value} 넣음`,
      left: `${name}에서 ${value} 꺼냄`,
    })[kind],
  more: (changes) => `그 밖에 ${changes}번 더 바뀝니다.`,
};
