import type { Cell, CellStory, NoWayOut } from "../engine/wasm";
import type { en } from "./en";
import { mistakes } from "./ko-mistakes";
import { brokenLinks, error, misfit, note, things } from "./ko-reader";

const number = (value: number): string => value.toLocaleString("ko");
const at = ({ row, col }: Cell): string => `(${row}, ${col})`;
const MOVES = [
  "왼쪽 아래",
  "아래",
  "오른쪽 아래",
  "왼쪽",
  "기다리기",
  "오른쪽",
  "왼쪽 위",
  "위",
  "오른쪽 위",
];
const SIDES = { top: "위", bottom: "아래", left: "왼쪽", right: "오른쪽" };

function cellStory(story: CellStory): string {
  const fire = (ignition: number | null): string =>
    ignition === null ? "불은 끝내 닿지 않습니다." : `${ignition}초부터 불이 붙어 있습니다.`;
  switch (story.kind) {
    case "wall":
      return "벽입니다. 불이 붙지 않고, 바위를 막습니다.";
    case "reached":
      return `${story.arrival ? `${story.arrival}초에 올 수 있는 칸입니다.` : "시작 칸입니다."}${story.best ? " 최단 경로 위에 있습니다." : ""} ${fire(story.ignition)}`;
    case "burns":
      return `${story.attempt}초에 올 수 있지만, ${story.attempt === story.ignition ? `불도 ${story.ignition}초에 도착합니다. 동시에 도착하면 집니다.` : `이미 ${fire(story.ignition)}`}`;
    case "crushed":
      return `${story.attempt}초에 올 수 있지만 그때는 바위에 막히고, 그 뒤로도 기회가 없습니다.`;
    case "outOfReach":
      return `이 칸은 물론 그 옆까지도 올 수 없습니다. ${fire(story.ignition)}`;
  }
}

function reason(why: NoWayOut): string {
  if (why.kind === "walledIn") return "주인공이 벽에 갇혀 있습니다. 불과 바위가 없어도 나갈 수 없습니다.";
  const fate =
    why.alive === null ? "살아남을 수는 있지만 길이 끊깁니다." : `${why.alive}초까지만 버틸 수 있습니다.`;
  return why.kind === "fire"
    ? `${fate} 가장 아깝게 놓친 곳은 ${at(why.missed)} 칸으로, 불이 ${why.seconds}초만 늦게 났다면 나갈 수 있었습니다.`
    : `${fate} 바위에 막혀, ${at(why.missed)} 칸으로 나가기까지 ${why.steps}걸음이 모자랍니다.`;
}

export const ko: typeof en = {
  things,
  app: {
    mode: "모드",
    modes: { watch: "보기", edit: "편집", puzzle: "퍼즐", debug: "디버그" },
    otherLanguage: "English",
    noWasm:
      "WebAssembly 풀이기를 불러오지 못했습니다. 연결을 확인하고 새로 고치거나, Chrome 99, Firefox 114, Safari 16.4 이상의 브라우저를 사용해 주세요.",
    workerFailed: "브라우저 메모리가 부족해 계산하지 못했습니다. 지도는 그대로 있습니다.",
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
    stale: "마지막으로 읽을 수 있었던 지도입니다.",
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
      fire: "백준 5427",
      falling: "백준 16954",
      joe: "백준 4179",
      "joe-cases": "UVa 11624",
      flood: "백준 3055",
      monsters: "CSES 1194",
      statues: "Codeforces 128A",
      native: "어떤 지도든 제목과 함께 저장",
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
    openAt: (second) => `${number(second)}초에서 열기`,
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
  explain: {
    reach: "도달 범위 보기",
    reachHint: "(지금 있을 수 있는 칸)",
    halves: "반 초씩 진행",
    layer: "겹쳐 보기",
    nextLayer: "다음 겹쳐 보기",
    layers: {
      none: "없음",
      ignition: "불이 붙는 시각",
      arrival: "처음 도착하는 시각",
      best: "최단 경로 위의 칸",
    },
    seconds: (seconds) => `${number(seconds)}초`,
    point: "칸을 가리키거나 누르면 주인공이 그 칸에 언제 갈 수 있는지 알려 줍니다.",
    cell: cellStory,
    reason,
    beforeFirst:
      "1초는 두 단계입니다. 주인공이 먼저 움직이고, 그다음 불과 바위가 움직입니다. 앞으로 넘겨 확인해 보세요.",
    runnerMoves: ({ digit, escapes }) =>
      digit === null
        ? "주인공이 먼저 움직입니다. 벽이 아니고 지금 바위가 없는 이웃 칸으로 갈 수 있습니다."
        : `주인공이 먼저 움직입니다: ${MOVES[Number(digit) - 1]}${escapes ? ", 탈출" : ""}. 그 칸에는 지금 바위가 없어야 하고, 불과 바위가 움직인 뒤에도 안전해야 합니다.`,
    worldMoves: ({ ignited, dropped, vanished, narrow }) => {
      const events = [
        ignited && `불 ${ignited}칸 번짐`,
        dropped && `바위 ${dropped}개 낙하`,
        vanished && `바위 ${vanished}개 사라짐`,
      ];
      return `이어서 불과 바위가 움직입니다: ${events.filter(Boolean).join(", ") || "변화 없음"}.${narrow ? " 주인공이 방금 떠난 칸을 덮치지만 괜찮습니다." : ""}`;
    },
  },
  puzzle: {
    label: "내 게임",
    moves: MOVES,
    wait: "대기",
    restart: "처음부터",
    hint: "힌트",
    running: (second) => `${second}초`,
    escaped: (second) => `${second}초 만에 탈출했습니다`,
    caught: (burns) => (burns ? "불에 잡혔습니다" : "바위에 맞았습니다"),
    position: (cell) => `현재 위치는 ${at(cell)}입니다.`,
    par: (par) => (par === null ? "탈출할 수 없는 지도입니다." : `최단 기록은 ${par}초입니다.`),
    compare: (seconds, par) =>
      seconds === par
        ? "최단 기록입니다. 더 빠른 경로는 없습니다."
        : `최단 기록보다 ${seconds - par}초 늦습니다. 가는 선이 최단 경로입니다.`,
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
  debug: {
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
  },
  ladder: {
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
  },
  playback: {
    play: "재생",
    pause: "일시 정지",
    playOrPause: "재생, 일시 정지",
    back: "뒤로",
    forward: "앞으로",
    first: "처음으로",
    last: "끝으로",
    second: "초",
    clock: (second, end) => `${number(second)}초 / ${number(end)}초`,
    speed: "속도",
    slower: "느리게",
    faster: "빠르게",
  },
  examples: {
    escape: ["대탈출", "불을 따돌리고 낙석 지대를 건넙니다."],
    heels: ["바로 뒤까지", "불이 붙는 순간에 그 칸을 떠나는 것은 괜찮습니다."],
    tie: ["동시에 도착하면 실패", "불과 주인공이 문 앞에 함께 도착합니다."],
    detour: ["먼 길로 돌아가기", "가장 가까운 문이 가장 먼저 불탑니다."],
    twoFires: ["두 개의 불", "첫 번째 불만이 아니라 모든 불이 함께 번집니다."],
    wait: ["기다림", "가만히 있는 것도 이동이고, 그 수밖에 없을 때도 있습니다."],
    stepDown: ["내려가야 올라간다", "바위를 피해 물러나야 틈에 닿습니다."],
    sealed: ["벽에 갇힌 불", "불이 닿지 않는 칸은 끝까지 안전합니다."],
    cutOff: ["탈출 불가", "도달 범위가 줄어들다 사라지는 모습을 보세요."],
    together: ["불과 바위", "기다려야 하지만 너무 오래는 안 됩니다."],
  },
};
