import type { Messages } from "../en/messages";
import { explain } from "./explain";
import { problems } from "./problems";
import { brokenLinks, error, misfit, note, things } from "./reader";
import { spread } from "./spread";
import { number } from "./words";

const COUNTS_CELLS = "이 문제의 정답 출력은 지나는 칸의 수여서 이동 횟수보다 1 큽니다.";

export const messages: Messages = {
  things,
  problems,
  spread,
  app: {
    undo: "실행 취소",
    redo: "다시 실행",
    mode: "모드",
    modes: { watch: "보기", edit: "편집", puzzle: "퍼즐", code: "코드" },
    otherLanguage: "English",
    noLanguage: "English could not be loaded. Check the connection, and reload.",
    workerFailed: "메모리가 부족하거나 연결이 끊겨 계산하지 못했습니다. 텍스트는 그대로 있습니다.",
    examples: "예제",
    more: "더 보기",
    loading: "불러오는 중…",
    unknownProblem: (name) => `이 링크가 가리키는 문제는 여기에 없습니다: ${name}`,
    keys: "단축키",
    onBoard: "(지도 위에서)",
    close: "닫기",
    dismiss: "알림 닫기",
    cancel: "취소",
    tryAgain: "다시 시도",
    notLoaded: "페이지의 이 부분을 불러오지 못했습니다. 연결을 확인해 주세요.",
    newVersion: "새 버전이 준비되었습니다. 지도는 그대로 남습니다.",
    update: "업데이트",
    copied: "복사했습니다.",
    notCopied: "브라우저가 복사를 허용하지 않았습니다. 글을 선택해 직접 복사해 주세요.",
  },
  frontDoor: {
    headline: "내 BFS가 왜 틀리는지 눈으로 보세요",
    sentence:
      "평범한 미로부터 번지는 불과 떨어지는 바위까지, 격자 위의 너비 우선 탐색(BFS)을 브라우저에서 바로 연습합니다.",
    learn: ["BFS 배우기", "Java, Python, C++, JavaScript로 푸는 아홉 단계."],
    paste: ["내 코드의 반례 찾기", "풀이를 붙여 넣으면 틀리는 작은 지도를 찾아 줍니다."],
    play: ["퍼즐 풀기와 만들기", "직접 불을 따돌리고, 내 지도를 그려 공유하세요."],
  },
  answer: {
    label: "답",
    status: {
      empty: "아직 지도가 없음",
      reading: "읽는 중…",
      current: "푸는 중…",
      stroke: "푸는 중…",
      faulty: "텍스트에 오류가 있음",
      undecided: "문제를 골라 주세요",
      cancelled: "취소됨",
      failed: "풀지 못함",
    },
    verdict: (seconds) => (seconds === null ? "탈출할 수 없음" : `${seconds}초 만에 탈출`),
    rules: ({ moves, hasFire, hasRocks, hasBlizzards, hasExit }) => {
      const events = [
        hasFire && ["불이 번지고", "불이 번집니다"],
        hasRocks && ["바위가 떨어지고", "바위가 떨어집니다"],
        hasBlizzards && ["눈보라가 움직이고", "눈보라가 움직입니다"],
      ].filter((forms) => forms !== false);
      const world = events
        .map(([joining, closing], n) => (n < events.length - 1 ? joining : closing))
        .join(" ");
      const step = `매초 주인공이 기다리거나 ${moves === 8 ? "여덟 방향으로" : "상하좌우로"} 한 칸`;
      return `${step} ${world ? `움직인 다음, ${world}` : "움직입니다"}. ${hasExit ? "출구에 닿으면" : "지도 밖으로 나가면"} 탈출입니다.`;
    },
    tie: "불과 동시에 도착하면 집니다.",
    exitsBurn: "출구에도 불이 붙습니다. 불과 동시에 도착하면 출구에서는 이기고, 다른 칸에서는 집니다.",
    breaks: (breaks) => `벽은 ${breaks}개까지 부수고 지나갈 수 있습니다.`,
    blizzards: "1초가 끝날 때 눈보라와 같은 칸에 있으면 안 됩니다.",
    twists: {
      falling: "이 문제의 움직이는 ‘벽’을 여기서는 바위라고 부릅니다.",
      flood: "이 문제의 물은 불로 표시합니다.",
      goddess: "이 문제의 악마의 손아귀는 불로 표시합니다.",
      monsters: "이 문제의 괴물은 불로 표시하고, 정답 출력에는 마지막 한 걸음을 세지 않습니다.",
      maze: COUNTS_CELLS,
      "game-map": COUNTS_CELLS,
      "binary-matrix": COUNTS_CELLS,
      breaker: COUNTS_CELLS,
      "breaker-k": COUNTS_CELLS,
    },
    judge: "정답 출력",
    copy: "출력 복사",
    copyAll: (cases) => `테스트 케이스 ${number(cases)}개의 출력 복사`,
  },
  cases: {
    heading: (current, total) => `테스트 케이스 ${number(current)} / ${number(total)}`,
    name: (position) => `${position}번`,
    previous: "이전 지도",
    next: "다음 지도",
    page: "표시할 범위",
    solving: "테스트 케이스를 푸는 중",
    stop: "멈추기",
    goOn: "계속",
    unsolved: (cases) => `${number(cases)}개는 풀지 않았습니다.`,
  },
  help: {
    title: "도움말",
    topics: [
      [
        "1초.",
        "주인공이 기다리거나 한 칸 움직입니다. 그다음 불이 상하좌우로 번지고 바위가 한 줄 떨어집니다. 벽은 셋 모두를 막습니다.",
      ],
      [
        "동시에 도착하면 집니다.",
        "그 초에 불이 붙는 칸, 지금 바위가 있거나 곧 바위가 떨어질 칸에는 들어갈 수 없습니다.",
      ],
      [
        "눈보라.",
        "매초 한 칸씩 움직이고 벽도 넘으며, 가장 바깥 테두리에 닿으면 반대쪽에서 다시 나타납니다. 주인공은 눈보라와 자리를 맞바꿀 수는 있지만, 1초가 끝날 때 같은 칸에 있으면 안 됩니다.",
      ],
      [
        "목표.",
        "출구에 닿으면 됩니다. 출구가 없는 지도에서는 지도 밖으로 나가야 하고, 그 한 걸음도 1초가 걸립니다.",
      ],
      [
        "벽 부수기.",
        "벽을 부술 수 있는 지도에서는 벽으로 들어가면 그 벽이 부서집니다. 주인공 위의 숫자는 남은 횟수입니다.",
      ],
      [
        "내 지도.",
        "문제의 입력이나 링크를 페이지 어디에나 붙여 넣거나 파일을 끌어다 놓으세요. 편집에서는 직접 그릴 수 있습니다.",
      ],
      [
        "모드.",
        "보기는 최단 경로를 재생하고, 가리키는 칸을 설명하며, 탐색 과정을 한 단계씩 보여 줍니다. 퍼즐에서는 내가 주인공이 됩니다. 코드에서는 문제를 직접 풀고, 내 프로그램이 왜 틀리는지 봅니다.",
      ],
      ["단축키.", "? 키를 누르면 단축키 목록이 나옵니다."],
    ],
  },
  text: {
    label: "지도 텍스트",
    placeholder: "문제의 입력이나 링크를 붙여 넣거나, 파일을 끌어다 놓으세요.",
    summary: (length) =>
      `${number(length)}자나 되어 표시하지 않습니다. 여기에 입력하거나 붙여 넣으면 새 내용으로 바뀝니다.`,
    paste: "붙여 넣기",
    pasteHint: "복사한 내용으로 텍스트를 바꿉니다",
    pasteByHand: "텍스트를 선택했습니다. 지금 붙여 넣으면 바뀝니다.",
    open: "파일 열기",
    save: "파일로 저장",
    saveAsItIs: "텍스트 그대로 저장",
    cannotConvert: "오류 없이 읽은 텍스트만 다른 형식으로 저장할 수 있습니다.",
    misfit: (problem) => `이 형식은 ${misfit(problem)}.`,
    otherCaseMisfit: (format) => `다른 테스트 케이스가 ${problems.origin(format)} 형식에 맞지 않습니다.`,
    format: "형식",
    whichList: "이 리스트는 어느 문제의 입력인가요?",
    blizzard: "눈보라",
    detect: (found) => (found ? `자동: ${found}` : "자동 인식"),
    place: (line, column) => `${line}번째 줄 ${column}번째 글자:`,
    error: ({ detail }) => error(detail),
    note: ({ detail }) => note(detail),
    tooLarge: (name) => `${name} 파일이 256 MiB 제한을 넘습니다.`,
    notText: (name) => `${name} 파일은 텍스트 파일이 아니어서 열지 않았습니다.`,
    unreadable: (name) => `${name} 파일을 읽을 수 없습니다.`,
  },
  board: {
    label: "지도",
    keys: "방향키로 움직이고, ? 키로 단축키를 봅니다. 칸은 0부터 센 행과 열로 나타냅니다.",
    untitled: "제목 없는 지도",
    stale: "이전 지도입니다.",
    errorIn: (line) => `${number(line)}번째 줄에 오류가 있습니다.`,
    facts: ({ size, moves, breaks }) =>
      `${size.width} × ${size.height} · ${moves}방향${breaks ? ` · 벽 ${breaks}개 부수기` : ""}`,
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "화면에 맞추기",
    pan: "화면 옮기기",
    moveCursor: "커서 옮기기",
    slices: "배열의 단면",
  },
  layers: {
    label: "겹쳐 보기",
    next: "다음 겹쳐 보기",
    names: {
      none: "없음",
      reach: "도달 범위: 있을 수 있는 칸",
      ignition: "불이 붙는 시각",
      arrival: "처음 도착하는 시각",
      both: "불과 도착 시각 함께",
      best: "최단 경로 위의 칸",
      table: "내 시간 배열 검사",
    },
    range: (name, latest) => `${name}, 0~${number(latest)}초`,
    corners: { ignition: "왼쪽 위: 불이 붙는 시각", arrival: "오른쪽 아래: 도착 시각" },
    route: "경로",
    axes: "행과 열 번호",
    clock: "숫자를 시간에 맞춰 표시",
    halves: "주인공과 위험 요소를 번갈아 움직이기",
  },
  drafts: {
    recent: "최근 지도",
    where:
      "작업하는 동안 이 브라우저에 저장됩니다. 브라우저가 저장 공간을 비울 수도 있으니, 중요한 지도는 링크나 파일로도 보관하세요.",
    none: "그리거나 붙여 넣은 지도가 여기에 보관됩니다.",
    faulty: "오류 있음",
    manyCases: (cases, title) =>
      title ? `${title} 등 지도 ${number(cases)}개 묶음` : `테스트 케이스 ${number(cases)}개짜리 파일`,
    when: (time) => new Date(time).toLocaleString("ko", { dateStyle: "medium", timeStyle: "short" }),
    delete: (name) => `${name} 삭제`,
    confirmDelete: (name) => `“${name}” 지도를 완전히 삭제할까요?`,
    notSaved:
      "브라우저 저장 공간이 가득 찼거나 막혀 있어 지도를 저장할 수 없습니다. 링크나 파일로 보관해 주세요.",
  },
  share: {
    share: "공유",
    instead: "지금 보이는 지도는 링크의 지도가 아닙니다.",
    broken: brokenLinks,
    openFull: "gridescape에서 열기",
  },
  explain,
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
    steps: (step, end) => `${number(step)} / ${number(end)}단계`,
    moment: (second) => `${number(second)}초`,
    step: (step) => `${number(step)}단계`,
    speed: "속도",
    slower: "느리게",
    faster: "빠르게",
  },
  projector: {
    open: "프로젝터 화면",
    close: "프로젝터 화면 닫기",
    reveal: "답 공개",
    hide: "답 가리기",
    next: "다음 지도",
  },
  demo: { "The great escape": ["대탈출", "불을 따돌리고 낙석 지대를 건넙니다."] },
};
