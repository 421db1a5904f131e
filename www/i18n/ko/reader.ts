// The reader's errors and notes in Korean. Their English is the solver's own.

import type { LinkError, Misfit, NoteKind, ReadErrorKind, Thing } from "../../engine/wasm";
import { problems } from "./problems";

const { origin } = problems;

export const things = {
  floor: "빈 칸",
  wall: "벽",
  fire: "불",
  rock: "바위",
  exit: "출구",
  rockOnExit: "바위가 놓인 출구",
  runner: "주인공",
  blizzardUp: "위로 가는 눈보라",
  blizzardDown: "아래로 가는 눈보라",
  blizzardLeft: "왼쪽으로 가는 눈보라",
  blizzardRight: "오른쪽으로 가는 눈보라",
} satisfies Record<Thing, string>;

export const brokenLinks = {
  damaged: "링크가 잘렸거나 바뀌었습니다. 링크를 다시 받아 주세요.",
  newer: "더 새로운 버전의 gridescape에서 만든 링크입니다.",
  tooLarge: "링크의 지도가 한 변 4,096칸 제한을 넘거나, 묶음이 너무 큽니다.",
} satisfies Record<LinkError, string>;

export function misfit(problem: Misfit): string {
  switch (problem.kind) {
    case "thing":
      return `${things[problem.thing]} 칸을 담을 수 없습니다`;
    case "moves":
      return `항상 ${problem.expected}방향으로 이동합니다`;
    case "noExit":
      return "출구가 있어야 합니다";
    case "corners":
      return "시작은 왼쪽 아래, 출구는 오른쪽 위여야 합니다";
    case "size":
      return `크기가 항상 ${problem.side} × ${problem.side}입니다`;
    case "descent":
      return "시작은 왼쪽 위, 출구는 오른쪽 아래여야 합니다";
    case "gaps":
      return "맨 윗줄의 하나뿐인 틈에서 시작해 맨 아랫줄의 하나뿐인 틈으로 나가야 합니다";
    case "exits":
      return problem.burn ? "출구에도 불이 붙습니다" : "출구에 불이 붙지 않습니다";
    case "side":
      return `한 변이 ${problem.most}칸까지만 됩니다`;
    case "breaks":
      return problem.expected === 0
        ? "벽을 부술 수 없습니다"
        : `항상 벽을 ${problem.expected}개까지 부숩니다`;
    case "runner":
      return problem.needed ? "주인공이 있어야 합니다" : "주인공이 없습니다";
    case "coveredEnd":
      return "시작이나 출구가 벽이거나 서로 같은 칸인 지도를 담을 수 없습니다";
  }
}

export function error(cause: ReadErrorKind): string {
  switch (cause.kind) {
    case "noMap":
      return "지도가 없습니다. #.@.* 같은 칸으로 된 줄이 필요합니다.";
    case "notUtf8":
      return "행에 UTF-8이 아닌 문자가 있습니다. 파일을 UTF-8로 저장하세요.";
    case "notText":
      return "텍스트 파일이 아닙니다. 칸으로 된 줄이 필요합니다.";
    case "unknownCharacter":
      return `알 수 없는 문자 ${cause.found}입니다. ${origin(cause.format)} 형식에서는 ${cause.expected} 만 쓸 수 있습니다.`;
    case "strayCharacter":
      return `알 수 없는 문자 ${cause.found}입니다. ${cause.expected} 같은 칸만 쓸 수 있습니다.`;
    case "textBeforeRow":
      return "행 앞에 다른 글이 붙어 있습니다. 행에는 칸만 적어 주세요.";
    case "rowLength":
      return `이 행은 ${cause.found}칸입니다. ${cause.expected}칸이어야 합니다.`;
    case "sizeMismatch":
      return `크기는 ${cause.first} ${cause.second}인데, 실제 지도는 ${cause.rows}행 ${cause.cols}열입니다.`;
    case "noRows":
      return "이 줄 아래에 지도가 없습니다.";
    case "remark":
      return "행 뒤에 설명이 붙어 있습니다. 행에는 칸만 적어 주세요.";
    case "twoLinks":
      return "한 줄에 링크가 둘입니다. 한 줄에 하나씩 적어 주세요.";
    case "noRunner":
      return `주인공이 없습니다. ${cause.expected} 문자가 하나 있어야 합니다.`;
    case "twoRunners":
      return `주인공이 둘입니다. ${cause.other}번째 줄에 이미 있습니다.`;
    case "noExit":
      return `출구가 없습니다. ${origin(cause.format)} 형식에는 ${cause.expected} 문자가 있어야 합니다.`;
    case "rockOnStart":
      return `시작 칸에 바위가 있습니다. 주인공을 적지 않는 ${origin(cause.format)} 형식에서는 왼쪽 아래 칸이 비어 있어야 합니다.`;
    case "singleCell":
      return `칸이 하나뿐입니다. ${origin(cause.format)} 형식에는 시작 칸과 출구가 따로 필요합니다.`;
    case "fewerCases":
      return `테스트 케이스가 ${cause.expected}개라고 했지만 ${cause.found}개뿐입니다.`;
    case "moreCases":
      return `테스트 케이스가 ${cause.expected}개라고 했지만 더 있습니다.`;
    case "badSetting":
      return `"${cause.found}" 설정을 알 수 없습니다. 올바른 예: ${cause.expected.replace(" or ", " 또는 ").replace(/^a whole number, as in /, "")}`;
    case "repeatedSetting":
      return `${cause.name}: 줄이 두 번 나옵니다. 지도마다 한 번만 쓸 수 있습니다.`;
    case "wrongMoves":
      return `${cause.found}방향으로 적혀 있지만 ${origin(cause.format)} 형식은 ${cause.expected}방향입니다.`;
    case "ambiguous":
      return `${origin(cause.first)} 형식으로도 ${origin(cause.second)} 형식으로도 읽히는데 답이 서로 다릅니다. 아래에서 형식을 골라 주세요.`;
    case "badLink":
      return brokenLinks[cause.cause];
    case "linkMisfit":
      return `이 링크의 지도는 ${origin(cause.format)} 형식에 맞지 않습니다. 이 형식은 ${misfit(cause.misfit)}.`;
    case "sideLimit":
      return "지도의 한 변은 1칸부터 4,096칸까지만 됩니다.";
    case "lineLimit":
      return "한 줄이 64 KiB를 넘습니다. 한 변은 4,096칸까지만 됩니다.";
    case "labelLimit":
      return "지도가 아닌 글이 4 MiB 제한을 넘게 이어집니다.";
    case "inputLimit":
      return "입력이 256 MiB 제한을 넘습니다.";
    case "caseLimit":
      return "테스트 케이스가 100,000개 제한을 넘습니다.";
    case "titleLimit":
      return "제목이 120자 제한을 넘습니다.";
    case "overlappingBlizzards":
      return "숫자는 눈보라가 겹친 칸이라 방향을 알 수 없습니다. 0분의 골짜기를 복사해 주세요.";
    case "runnerInValley":
      return "E가 시작 칸이 아닌 곳에 있습니다. 0분의 골짜기를 복사하거나 주인공 @를 넣어 주세요.";
    case "openValley":
      return `골짜기의 ${cause.onTop ? "위쪽" : "아래쪽"} 벽이 없습니다. 틈이 하나 있는 # 줄이 필요합니다.`;
    case "blizzardInRing":
      return "가장 바깥 테두리에 눈보라가 있습니다. 눈보라는 그보다 안쪽 칸에만 놓을 수 있습니다.";
    case "blizzardLimit":
      return `한 변이 ${cause.found}칸인 지도에 눈보라가 있습니다. 눈보라가 있으면 한 변은 256칸까지만 됩니다.`;
    case "formatLimit":
      return `한 변이 ${cause.found}칸입니다. ${origin(cause.format)} 형식은 ${cause.most}칸까지만 됩니다.`;
    case "gaps":
      return `이 행에 틈이 ${cause.found}개입니다. ${origin(cause.format)} 형식에서는 맨 윗줄(시작)과 맨 아랫줄(출구)에 틈이 하나씩 있어야 합니다.`;
    case "cornerTaken":
      return `이 모서리가 막혀 있습니다. ${origin(cause.format)} 형식에서는 시작 칸과 출구가 지나갈 수 있는 칸이어야 합니다.`;
    case "wrongExits":
      return `${origin(cause.format)} 형식에는 exits: burn 설정이 없습니다.`;
    case "badList":
      return `리스트 안에 ${cause.found} 문자가 있습니다. 여기에 올 것: ${cause.expected.replace(" or ", " 또는 ").replace("a digit", "숫자 하나")}`;
    case "unclosedList":
      return "리스트가 여기서 끊깁니다. ]] 로 끝나야 합니다.";
    case "noBreaks":
      return `부술 수 있는 벽의 수 K가 없습니다. ${origin(cause.format)} 형식에서는 크기 줄의 세 번째 수로, 리스트라면 그 뒤에 k = 1처럼 적습니다.`;
    case "thirdNumber":
      return `크기 줄에 수가 셋입니다. ${origin(cause.format)} 형식에서는 둘만 적습니다.`;
    case "wrongBreaks":
      return `벽을 ${cause.found}개 부순다고 적혀 있지만 ${origin(cause.format)} 형식은 ${cause.expected}개입니다.`;
    case "breaksAmongHazards":
      return "위험 요소가 있거나 주인공이 없는 지도에는 breaks 설정을 쓸 수 없습니다.";
    case "breakLimit":
      return `부술 수 있는 벽이 너무 많습니다. 칸 수 × K는 60,000,000까지여서 이 지도에서는 ${cause.most}개까지만 됩니다.`;
    case "wrongRunner":
      return `${origin(cause.format)} 형식에는 주인공이 있어서 runner: none 설정을 쓸 수 없습니다.`;
    case "needsRunner":
      return "runner: none인 지도에는 벽과 불만 놓을 수 있습니다.";
    case "whichList":
      return `${origin(cause.format)} 형식의 지도가 아닙니다. 어느 문제인지 골라 주세요.`;
    case "noList":
      return "리스트가 없습니다. 4 MiB 이하의 텍스트에 [[0,2,0],[0,1,0]] 같은 리스트가 있어야 합니다.";
  }
}

export function note(repair: NoteKind): string {
  switch (repair.kind) {
    case "skipped":
      return `지도가 아닌 줄을 건너뛰었습니다: "${repair.text}"`;
    case "whichList":
      return `이 리스트를 ${origin(repair.format)} 형식으로 읽었습니다.`;
    case "longNote":
      return "메모가 300자를 넘어서 건너뛰었습니다.";
    case "skippedMore":
      return `지도가 아닌 ${repair.lines}줄을 더 건너뛰었습니다.`;
    case "byteOrderMark":
      return "BOM을 건너뛰었습니다.";
    case "utf16":
      return "UTF-16으로 읽었습니다.";
    case "valleyStart":
      return "E를 골짜기의 시작 칸으로 읽었습니다.";
    case "unwrapped":
      return "코드나 서식에 싸인 지도를 꺼내 읽었습니다.";
    case "ctrlZ":
      return "Ctrl-Z 문자를 건너뛰었습니다.";
    case "commentMark":
      return `주석 표시(${repair.mark})를 건너뛰었습니다.`;
    case "aroundLink":
      return "링크 앞뒤의 글을 건너뛰었습니다.";
    case "escape":
      return "마크다운의 역슬래시를 건너뛰었습니다.";
    case "otherCase":
      return "대소문자를 바꿔 읽었습니다.";
    case "ellipsis":
      return "말줄임표(…)를 점 세 개로 읽었습니다.";
    case "fullWidth":
      return "전각 문자를 반각으로 읽었습니다.";
    case "unprintableTitle":
      return "제목에서 표시할 수 없는 문자를 바꿨습니다.";
    case "missingCount":
      return `테스트 케이스 개수가 없습니다. ${origin(repair.format)} 형식은 첫 줄에 개수를 적습니다.`;
    case "extraCount":
      return `${origin(repair.format)} 형식에는 테스트 케이스 개수를 적지 않습니다.`;
    case "missingSize":
      return `크기를 적은 줄이 없습니다. ${origin(repair.format)} 형식에는 있어야 합니다.`;
    case "extraSize":
      return `${origin(repair.format)} 형식에는 크기를 적지 않습니다.`;
    case "swappedSize":
      return `가로세로 순서가 반대입니다. ${origin(repair.format)} 형식에서는 ${repair.first} ${repair.second}입니다.`;
    case "extraSetting":
      return `${origin(repair.format)} 형식에는 설정 줄이 없습니다.`;
    case "severalCases":
      return `여기서 두 번째 테스트 케이스가 시작됩니다. ${origin(repair.format)} 형식은 파일 하나에 하나만 담습니다.`;
    case "judgeSize": {
      const allowed =
        repair.least === repair.most
          ? `${repair.most} × ${repair.most}만`
          : `한 변 ${repair.least}칸부터 ${repair.most}칸까지만`;
      return `지도가 ${repair.size.width} × ${repair.size.height}입니다. ${origin(repair.format)} 형식의 채점기는 ${allowed} 허용합니다.`;
    }
  }
}
