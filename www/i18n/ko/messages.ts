import type { Messages } from "../en/messages";
import { debug } from "./debug";
import { explain } from "./explain";
import { examples, ladder } from "./lessons";
import { brokenLinks, error, misfit, note, things } from "./reader";
import { at, MOVES, number } from "./words";

const SIDES = { top: "위", bottom: "아래", left: "왼쪽", right: "오른쪽" };

export const messages: Messages = {
  things,
  app: {
    mode: "모드",
    modes: { watch: "보기", edit: "편집", puzzle: "퍼즐", debug: "디버그" },
    otherLanguage: "English",
    noLanguage: "English could not be loaded. Check the connection, and reload.",
    workerFailed: "메모리가 부족하거나 연결이 끊겨 계산하지 못했습니다. 지도는 그대로 있습니다.",
    examples: "예제",
    keys: "단축키",
    onBoard: "(지도 위에서)",
    close: "닫기",
    dismiss: "알림 닫기",
    cancel: "취소",
    copied: "복사했습니다.",
    notCopied: "브라우저가 복사를 허용하지 않았습니다. 글을 선택해 직접 복사해 주세요.",
  },
  answer: {
    label: "답",
    solving: "푸는 중…",
    verdict: (seconds) => (seconds === null ? "탈출할 수 없음" : `${seconds}초 만에 탈출`),
    stale: "지금 텍스트를 읽을 수 없어 이전 지도를 보여 줍니다.",
    rules: ({ moves, hasFire, hasRocks, hasExit }) => {
      const world =
        hasFire && hasRocks
          ? "불이 번지고 바위가 떨어집니다"
          : hasFire
            ? "불이 번집니다"
            : hasRocks && "바위가 떨어집니다";
      const step = `매초 주인공이 기다리거나 ${moves === 8 ? "여덟 방향으로" : "상하좌우로"} 한 칸`;
      return `${step} ${world ? `움직인 다음, ${world}` : "움직입니다"}. ${hasExit ? "출구에 닿으면" : "지도 밖으로 나가면"} 탈출입니다.`;
    },
    twists: {
      flood: "이 문제의 물은 불로 표시합니다.",
      monsters: "이 문제의 괴물은 불로 표시하고, 정답 출력에는 마지막 한 걸음을 세지 않습니다.",
    },
    judge: "정답 출력",
    copy: "출력 복사",
    copyAll: (cases) => `테스트 케이스 ${number(cases)}개의 출력 복사`,
  },
  cases: {
    heading: (current, total) => `테스트 케이스 ${number(current)} / ${number(total)}`,
    name: (position) => `${position}번`,
    page: "표시할 범위",
    reading: "읽는 중…",
    cancelled: "취소했습니다. 나머지는 읽지 않았습니다.",
  },
  text: {
    label: "지도 텍스트",
    placeholder: "문제의 입력이나 링크를 붙여 넣거나, 파일을 끌어다 놓으세요.",
    summary: (length) =>
      `${number(length)}자나 되어 표시하지 않습니다. 여기에 입력하거나 붙여 넣으면 새 내용으로 바뀝니다.`,
    open: "파일 열기",
    save: "파일로 저장",
    saveAsItIs: "텍스트 그대로 저장",
    misfit: (problem) => `이 형식은 ${misfit(problem)}.`,
    otherCaseMisfit: (format) => `다른 테스트 케이스에 오류가 있거나 ${format} 형식에 맞지 않습니다.`,
    problems: {
      fire: "백준 5427 불",
      falling: "백준 16954 움직이는 미로 탈출",
      joe: "백준 4179 불!",
      "joe-cases": "UVa 11624",
      flood: "백준 3055 탈출",
      monsters: "CSES 1194",
      statues: "Codeforces 128A",
      native: "모든 지도",
    },
    format: "형식",
    detect: (found) => (found ? `자동 인식: ${found}` : "자동 인식"),
    place: (line, column) => `${line}번째 줄 ${column}번째 글자:`,
    error: ({ detail }) => error(detail),
    note: ({ detail }) => note(detail),
    tooLarge: (name) => `${name} 파일이 256 MiB 제한을 넘습니다.`,
    unreadable: (name) => `${name} 파일을 읽을 수 없습니다.`,
    decoded: (name, encoding) =>
      `${name} 파일을 ${encoding} 인코딩으로 읽었습니다. 직접 짠 프로그램은 ASCII만 읽을 수도 있습니다.`,
  },
  board: {
    label: "지도",
    keys: "방향키로 움직이고, ? 키로 단축키를 봅니다. 칸은 0부터 센 행과 열로 나타냅니다.",
    untitled: "제목 없는 지도",
    facts: ({ size, moves }) => `${size.width} × ${size.height} · ${moves}방향`,
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
    pan: "화면 옮기기",
    moveCursor: "커서 옮기기",
  },
  edit: {
    undo: "실행 취소",
    redo: "다시 실행",
    brushes: { wall: "벽", fire: "불", rock: "바위", exit: "출구", runner: "주인공", floor: "지우개" },
    shapes: { freehand: "자유롭게 그리기", rectangle: "사각형", fill: "채우기" },
    paint: "칠하기, 꼭짓점 찍기",
    erase: "지우기",
    dropRectangle: "사각형 취소",
    hint: "끌어서 칠하고 오른쪽 클릭으로 지웁니다. 화면은 두 손가락으로, 또는 Shift를 누른 채 옮깁니다.",
    title: "제목",
    width: "가로",
    height: "세로",
    moves: "이동 방향",
    moveCount: (moves) => `${moves}방향`,
    sides: SIDES,
    resize: (side, by) => `${SIDES[side]} 한 줄 ${by > 0 ? "늘리기" : "줄이기"}`,
    newMap: "새 지도",
    create: "만들기",
    movedToNative: (from, problem) =>
      `형식을 native로 바꿨습니다. ${from} 형식은 ${problem ? misfit(problem) : "제목을 담지 못합니다"}.`,
    textSetAside: "텍스트를 다시 지도에 맞췄습니다. 입력하던 내용은 최근 지도에 있습니다.",
    fixTextFirst: "이 편집은 모든 테스트 케이스를 다시 씁니다. 먼저 텍스트의 오류를 고쳐 주세요.",
  },
  drafts: {
    recent: "최근 지도",
    where: "작업하는 동안 이 브라우저에 저장됩니다.",
    none: "그리거나 붙여 넣은 지도가 여기에 보관됩니다.",
    when: (time) => new Date(time).toLocaleString("ko", { dateStyle: "medium", timeStyle: "short" }),
    delete: (name) => `${name} 삭제`,
    confirmDelete: (name) => `“${name}” 지도를 완전히 삭제할까요?`,
    notSaved:
      "브라우저 저장 공간이 가득 찼거나 막혀 있어 지도를 저장할 수 없습니다. 링크나 파일로 보관해 주세요.",
  },
  share: {
    share: "공유",
    making: "링크를 만드는 중…",
    copied: "링크를 복사했습니다",
    copyIt: "이 링크를 복사하세요",
    copy: "링크 복사",
    link: "링크",
    tooLongToShow: "너무 길어 표시하지 않습니다. 복사 버튼을 눌러 주세요.",
    openAt: (second) => `${number(second)}초부터 시작`,
    long: (length) => `링크가 ${number(length)}자라서 메신저에서 잘릴 수 있습니다.`,
    asPuzzle: "퍼즐로 공유",
    file: "대신 파일로 저장",
    loopback:
      "이 주소는 이 컴퓨터에서만 열립니다. 다른 사람은 자기 gridescape의 “지도 텍스트”에 링크를 붙여 넣어 열 수 있습니다.",
    instead: "지금 보이는 지도는 링크의 지도가 아닙니다.",
    broken: brokenLinks,
    embed: "<iframe> 복사",
    openFull: "gridescape에서 열기",
    png: "PNG 저장",
    gif: "GIF 저장",
    exporting: "GIF를 만드는 중",
    notExported: "그림을 만들지 못했습니다. 연결을 확인하고 다시 해 보세요.",
  },
  explain,
  puzzle: {
    label: "내 게임",
    moves: MOVES,
    wait: "대기",
    undo: "되돌리기",
    restart: "처음부터",
    next: "다음 퍼즐",
    hint: "힌트",
    running: (second) => `${second}초`,
    escaped: (second) => `${second}초 만에 탈출했습니다`,
    caught: (burns) => (burns ? "불길에 휩싸였습니다" : "바위에 맞았습니다"),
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
    goBack: (move) => `${move}번째 이동 직전으로 돌아가기`,
    preview: "다음 초 미리 보기",
    showBest: "최단 경로 보기",
    ladder: (solved, total) => `단계별 퍼즐: ${total}개 중 ${solved}개 해결`,
    ladderHint: "퍼즐마다 새 요령이 하나씩 나옵니다. 1번부터 시작하세요.",
    rung: (position, title, isSolved) => `${position}. ${title}${isSolved ? " (해결)" : ""}`,
    hazards: "위험 요소",
    kinds: { native: "불과 바위", fire: "불", falling: "바위" },
    difficulty: "난이도",
    difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
    newPuzzle: "새 퍼즐",
    notGenerated: "이번에는 퍼즐을 찾지 못했습니다. 다시 눌러 보세요.",
  },
  debug,
  ladder,
  playback: {
    play: "재생",
    pause: "일시 정지",
    playOrPause: "재생, 일시 정지",
    back: "이전",
    forward: "다음",
    first: "처음으로",
    last: "끝으로",
    second: "초",
    clock: (second, end) => `${number(second)}초 / ${number(end)}초`,
    speed: "속도",
    slower: "느리게",
    faster: "빠르게",
  },
  examples,
};
