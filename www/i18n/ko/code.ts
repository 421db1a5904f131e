import type { Flaw, PathFlaw } from "../../engine/judge";
import type { code as english } from "../en/code";
import { practice } from "./practice";
import { trace } from "./trace";
import { at, number } from "./words";
import { wrongStep } from "./wrongStep";

const seconds = (time: number): string => `${time.toFixed(time < 0.995 ? 2 : 1)}초`;
const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

function pathFlaw(flaw: PathFlaw): string {
  switch (flaw.kind) {
    case "noLength":
      return "경로의 길이가 빠졌습니다.";
    case "letter":
      return `경로의 ${flaw.step}번째 글자가 U, D, L, R이 아닙니다.`;
    case "lengthDiffers":
      return `출력한 길이(${flaw.stated})와 실제 경로의 길이(${flaw.steps})가 다릅니다.`;
    case "tooLong":
      return `경로가 ${flaw.steps}번 이동하는데, ${flaw.most}번까지만 허용됩니다.`;
    case "wall":
      return `${at(flaw.from)}에서 출발하는 ${flaw.step}번째 이동이 벽에 막힙니다.`;
    case "caught":
      return `${flaw.step}번째 이동으로 ${at(flaw.cell)}에 들어가면 주인공이 잡힙니다.`;
    case "leavesMap":
      return `${flaw.step}번째 이동이 지도를 벗어납니다. 경로는 가장자리에서 끝나야 합니다.`;
    case "endsInside":
      return `경로가 가장자리가 아닌 ${at(flaw.cell)}에서 끝납니다.`;
    case "offMap":
      return `${at(flaw.from)}에서 출발하는 ${flaw.step}번째 이동이 지도를 벗어납니다.`;
    case "missesExit":
      return `경로가 도착점이 아닌 ${at(flaw.cell)}에서 끝납니다.`;
    case "backwards":
      return "경로가 거꾸로 적혀 있습니다. 뒤집어서 출력하세요.";
    case "notShortest":
      return `경로가 ${flaw.steps}번 이동하는데, 최단 경로는 ${flaw.least}번입니다.`;
  }
}

function wrong(flaw: Flaw, right: string, said: string): string {
  if (typeof flaw === "object") return pathFlaw(flaw.path);
  if (flaw === "missing")
    return `정답은 ${right}인데, 그 전에 출력이 끝납니다. 줄바꿈이나 flush가 빠졌는지, 너무 일찍 끝나지 않는지 확인하세요.`;
  if (flaw === "label") return `출력은 ${said}입니다. 정답처럼 줄 앞에 테스트 케이스 번호를 붙여야 합니다.`;
  if (flaw === "surplus")
    return "테스트 케이스 하나에 답을 여러 번 출력합니다. 디버그 출력이나 빠진 return을 찾아보세요.";
  return `정답은 ${right}인데, 출력은 ${said}입니다.`;
}

export const code: typeof english = {
  ...practice,

  findings: "실행 결과",
  verdict: "결과",
  welcome: "탐색을 작성하거나 풀이를 붙여 넣으세요",
  invitation: "실행은 예제를 돌려 보고, 제출은 모든 테스트를 돌려 작은 반례를 찾아 줍니다.",
  runsAfterDownload: (language, bytes) =>
    `${language} 코드는 처음 한 번 ${Math.ceil(bytes / 1e6)} MB를 내려받은 뒤 여기서 바로 실행합니다.`,
  example: "틀린 예제로 해 보기",
  licence: (language) => `${language} 실행 환경의 라이선스와 소스`,
  looking: "진행 중…",
  progress: "진행 상황",
  preparing: "지도를 준비하는 중",
  downloading: (language, bytes, total) =>
    `${language} 내려받는 중(처음 한 번): ${megabytes(bytes)} / ${megabytes(total)}\u00a0MB`,
  cancel: "취소",
  starting: (language) => `${language} 시작하는 중`,
  compiling: "컴파일하는 중",
  running: "실행하는 중",
  stages: {
    smallTests: "작은 테스트",
    largeTests: "큰 테스트",
    shrinking: "반례를 줄이는 중",
    naming: "어떤 실수인지 가리는 중",
  },
  stopped: "중지했습니다",
  noVerdict: "결과가 없습니다.",
  old: "이전 결과: 그 뒤로 프로그램이 바뀌었습니다",
  verdicts: {
    accepted: "맞았습니다",
    wrong: "틀렸습니다",
    endless: "출력 초과",
    crash: "런타임 에러",
    slow: "시간 초과",
    memory: "메모리 초과",
    compileError: "컴파일 에러",
    readsFile: "채점 서버에서는 실행할 수 없습니다",
    debugText: "틀렸습니다: 불필요한 출력",
    cannot: "실행할 수 없습니다",
  },

  noCode: "아직 코드가 없습니다. 먼저 풀이를 작성하거나 붙여 넣으세요.",
  badInput: "입력을 읽을 수 없습니다.",
  longInput: "입력이 40,000자를 넘거나 링크입니다. 큰 테스트는 제출하면 실행됩니다.",
  noMain: "코드에 main이 없습니다. 프로그램 전체를 붙여 넣고, 언어를 확인하세요.",
  otherLanguage:
    "이 페이지는 Java, Python, C++, C, JavaScript를 실행합니다. 다른 언어는 gridescape 명령으로 시험하세요: gridescape stress --format 문제 -- 실행 명령",
  failedDownload: (language) =>
    `${language} 실행 환경을 내려받지 못했습니다. 연결을 확인하고 다시 해 보세요.`,
  missingRuntime: (language) =>
    `이 사이트에는 ${language} 실행 환경이 들어 있지 않습니다. gridescape stress 명령으로 시험하거나, 프로젝트를 클론한 뒤 npm start로 전체 사이트를 여세요.`,
  failed: "브라우저의 메모리가 부족하거나 연결이 끊겼습니다. 코드는 그대로이니 다시 해 보세요.",
  lacks: (language, library) =>
    `이곳의 ${language}에 없는 것을 씁니다: ${library}. 채점 서버에는 있다면 gridescape stress 명령으로 시험하세요.`,
  notCompiled: (line) => `${line ? `${line}번째 줄에` : "코드에"} 오류가 있습니다.`,
  ignoresInput: (crashes) =>
    crashes
      ? "입력을 읽기 전에 멈춥니다."
      : "입력이 달라도 출력이 같습니다. 코드 안의 예제 대신 표준 입력을 읽으세요.",
  readsFile: ({ name, line }) =>
    `${line}번째 줄에서 채점 서버에는 없는 ${name} 파일을 엽니다. 그 줄을 지우고 표준 입력을 읽으세요.`,
  nothingElse: (maps) => `지도 ${number(maps)}개에서 다른 잘못은 찾지 못했습니다.`,

  passed: (tests, maps) =>
    `테스트 ${number(tests)}개${maps > tests ? `(지도 ${number(maps)}개)` : ""}를 통과했습니다. 정답이라는 증명은 아닙니다.`,
  leftOut: (tests) =>
    `큰 테스트 ${tests}개는 이 언어로는 브라우저에서 실행할 수 없어 뺐습니다. gridescape stress 명령은 모두 실행합니다.`,
  slowest: ({ size, seconds: time }) =>
    `가장 느린 실행은 ${size.width} × ${size.height}에서 ${seconds(time)} 걸렸습니다.`,
  unchecked: {
    javascript: "메모리는 재지 않았습니다.",
    cpp: "채점 서버의 g++에서는 컴파일 에러나 배열 범위 오류가 날 수도 있습니다.",
  },
  slowHere: {
    java: "이곳의 Java는 채점 서버보다 훨씬 느립니다. 이 입력에서 끝나기는 하는 코드라면 gridescape stress 명령으로 시간을 재 보세요.",
  },
  searchLonger: "더 오래 찾기",
  failsAsBefore: "이전 반례에서 여전히 실패합니다.",
  passesEarlier: "이전 반례는 이제 통과합니다.",

  inCase: (which, cases) => `테스트 케이스 ${cases}개 중 ${which}번째:`,
  symptom(symptom) {
    switch (symptom.kind) {
      case "wrong":
        return wrong(symptom.flaw, symptom.right, symptom.said);
      case "crash":
        if (symptom.status === "missing return")
          return "값을 반환해야 하는 함수가 return 없이 끝납니다. return을 넣거나 함수를 void로 바꾸세요.";
        return `이 입력에서 오류로 끝납니다(${symptom.status}).`;
      case "slow": {
        const plain =
          symptom.reference === null ? "" : ` 평범한 풀이는 ${seconds(symptom.reference)} 걸립니다.`;
        const advice = symptom.cause ? "" : " 무한 루프나, 같은 칸을 큐에 거듭 넣는 곳을 찾아보세요.";
        return `이 입력에서 ${seconds(symptom.seconds)}가 지나도 끝나지 않았습니다.${plain}${advice}`;
      }
      case "memory":
        return `이 입력에서 문제의 제한인 ${symptom.megabytes} MB보다 훨씬 많은 메모리를 씁니다.${symptom.cause ? "" : " 너무 큰 배열이나, 같은 칸을 큐에 거듭 넣는 곳을 찾아보세요."}`;
      case "endless":
        return "이 입력에서 끝없이 출력해서 중지했습니다.";
    }
  },
  atLine: (line, wasStopped) =>
    wasStopped ? `${line}번째 줄에서 중지했습니다.` : `${line}번째 줄을 보세요.`,
  onlyAnswer: (answer) => `작은 지도에서는 답이 늘 같았습니다: ${answer || "출력 없음"}.`,
  alsoPrints: (text) => `답 말고도 출력하는 것이 있어서(“${text}”) 채점에서는 그것만으로도 틀립니다.`,
  causes: {
    noVisitedMarks: [
      "방문 처리가 늦거나 없는 탐색, 또는 모든 경로를 시도하는 탐색으로 보입니다.",
      "큐에 넣을 때 방문 처리를 하고, 방문한 칸은 다시 넣지 마세요.",
    ],
    workPerSource: [
      "시작점마다 따로 일을 하는 것으로 보입니다.",
      "시작점을 모두 큐 하나에 넣고 한 번만 탐색하세요. 칸마다 리스트를 뒤지거나 pop(0), shift()로 꺼내도 이렇게 됩니다.",
    ],
    workPerSecond: [
      "매초 같은 일을 되풀이하는 것으로 보입니다.",
      "지도 전체나 이미 퍼진 칸, 경로를 매번 훑거나 복사하는 곳을 찾아보세요.",
    ],
    costPerCase: [
      "테스트 케이스마다 큰 비용을 치르는 것으로 보입니다.",
      "배열은 그 테스트 케이스에 필요한 만큼만 만들거나 초기화하세요.",
    ],
    slowQueue: [
      "꺼내는 데 오래 걸리는 큐를 쓰는 것으로 보입니다.",
      "pop(0), shift(), ArrayList.remove(0)은 남은 원소를 모두 옮깁니다. deque를 쓰거나 큐의 맨 앞을 인덱스로 가리키세요.",
    ],
    workPerWall: ["벽마다 따로 탐색하는 것으로 보입니다.", "부순 벽의 수를 상태에 넣고 한 번만 탐색하세요."],
    routeCopied: [
      "칸마다 경로를 복사하는 것으로 보입니다.",
      "칸마다 그 칸에 온 방향만 저장하고, 도착점에서 한 번만 거슬러 가세요. 문자열 앞에 덧붙이는 것도 복사입니다.",
    ],
  },

  named: (name, more, isCertain) =>
    `${isCertain ? "유력한 실수" : "의심되는 실수"}: ${name}${more ? `(${more})` : ""}.`,
  uncertain: "이 지도에서는 들어맞지만 원인이 다를 수도 있습니다. 이 실수가 맞다면:",
  standardError: "그 밖의 출력:",

  counterExample: "반례",
  copyInput: "반례 복사",
  expected: "정답",
  got: "내 출력",
  nothing: "없음",

  trace,
  wrongStep,

  catalogue: "자주 하는 실수",
};
