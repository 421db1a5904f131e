import type { Flaw, Ladder, PathFlaw } from "../../engine/workshop";
import type { debug as english } from "../en/debug";
import { trace } from "./trace";
import { at, number } from "./words";

const seconds = (time: number): string =>
  time >= 600 ? "10분 이상" : `${time.toFixed(time < 9.95 ? 2 : 0)}초`;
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

const LADDERS: Record<Ladder, string> = {
  hall: "빈 방이 커질수록",
  corridor: "통로가 길어질수록",
  fires: "불이 많아질수록",
  cases: "작은 테스트 케이스가 많아질수록",
  routes: "경로가 많아질수록",
};

export const debug: typeof english = {
  program: "내 프로그램",
  problem: "문제",
  language: "언어",
  languages: { java: "Java", python: "Python", cpp: "C++", javascript: "JavaScript", other: "기타" },
  yourCode: "내 코드",
  codeHint: "풀이를 붙여 넣거나 파일을 끌어다 놓으세요. 코드는 이 브라우저 밖으로 나가지 않습니다.",
  open: "소스 파일 열기",
  find: "반례 찾기",
  stop: "중지",
  example: "틀린 예제로 해 보기",
  tooLong: "코드는 1 MiB까지만 받을 수 있어서 넣지 않았습니다.",
  notKept: "이 브라우저에 코드를 저장하지 못했습니다. 따로 보관해 두세요.",
  unknownProblem: "코드만으로는 어떤 문제인지 알 수 없습니다. 위에서 고른 문제가 맞는지 확인하세요.",
  expects: {
    blizzards: "프로그램은 표준 입력에서 골짜기를 읽고, 두 파트의 답을 한 줄에 하나씩 출력해야 합니다.",
    safehouse:
      "Solution 클래스만으로는 부족합니다. 표준 입력에서 [[0,2,0],[0,1,0]] 같은 한 줄을 읽고 답을 출력해야 합니다. Python이라면 다음을 덧붙이세요: import json; print(Solution().maximumMinutes(json.loads(input())))",
  },
  couldBe: (problem) => `입력 형식이 다른 ${problem} 풀이일 수도 있습니다.`,
  looksLike: (problem) => `이 코드는 ${problem} 풀이로 보입니다. 위에서 고른 문제가 맞는지 확인하세요.`,

  findings: "찾은 내용",
  verdict: "결과",
  welcome: "맞는 것 같은데 왜 틀릴까요?",
  ways: {
    java: "풀이를 붙여 넣으면 작은 반례를 찾아 드립니다. Python과 JavaScript는 여기서 바로 실행하고, Java와 C++는 IDE에서 실행할 파일 하나를 만들어 드립니다.",
    cpp: "풀이를 붙여 넣으면 작은 반례를 찾아 드립니다. C++는 IDE에서 실행할 파일 하나를 만들어 드립니다.",
    python:
      "풀이를 붙여 넣으면 작은 반례를 찾아 드립니다. Python은 처음 한 번 최대 14 MB를 내려받은 뒤 여기서 바로 실행합니다.",
    javascript:
      "풀이를 붙여 넣으면 작은 반례를 찾아 드립니다. JavaScript는 Node에서처럼 여기서 바로 실행합니다.",
    other:
      "그 밖의 언어는 입력마다 직접 실행하고 출력을 붙여 넣습니다. 시험하는 지도는 훨씬 적고, 코드는 넣지 않아도 됩니다.",
  },
  pythonLicence: "Python은 Pyodide입니다: 라이선스",
  looking: "반례를 찾는 중…",
  progress: "진행 상황",
  activities: { preparing: "지도를 준비하는 중", starting: "Python을 시작하는 중", judging: "채점하는 중" },
  downloading: (bytes, total) =>
    `Python을 내려받는 중(처음 한 번): ${megabytes(bytes)} / ${megabytes(total)} MB`,
  hunting: ({ stage, maps }) =>
    `${
      {
        searching: "작은 지도를 시험하는 중",
        timing: "지도를 키우며 시간을 재는 중",
        worstCases: "가장 큰 지도를 시험하는 중",
        shrinking: "반례를 줄이는 중",
        naming: "어떤 실수인지 가리는 중",
      }[stage]
    }: 지금까지 ${number(maps)}개`,
  stopped: "중지했습니다",
  noVerdict: "결과가 없습니다.",
  notJudged: "채점하지 않았습니다",
  old: "이전 결과: 그 뒤로 프로그램이 바뀌었습니다",
  verdicts: {
    wrong: "틀렸습니다",
    crashed: "런타임 에러",
    slow: "너무 느립니다",
    cannot: "실행할 수 없습니다",
    passed: "반례를 찾지 못했습니다",
  },

  cannot: {
    noCode: "아직 코드가 없습니다. 먼저 풀이를 붙여 넣으세요.",
    noMain: "코드에 main이 없습니다. 프로그램 전체를 붙여 넣고, 언어를 확인하세요.",
    noPython:
      "Python을 내려받지 못했습니다. 연결을 확인하고 다시 해 보세요. Python이 들어 있지 않은 사이트도 있습니다.",
    failed: "브라우저의 메모리가 부족하거나 연결이 끊겼습니다. 코드는 그대로이니 다시 해 보세요.",
  },
  syntax: (line) => `${line ? `${line}번째 줄에 ` : ""}문법 오류가 있습니다.`,
  ignoresInput({ file, crashes }) {
    if (file)
      return `표준 입력 대신 ${file} 파일을 쓰고 있습니다. 제출할 때처럼 그 파일을 여는 줄을 지우세요.`;
    return crashes
      ? "입력을 읽기 전에 멈춥니다."
      : "입력이 달라도 출력이 같습니다. 코드 안의 예제 대신 표준 입력을 읽으세요.";
  },
  onlyDebugText: (text, maps) =>
    `답 말고도 출력하는 것이 있어서(“${text}”) 채점에서는 틀립니다. 지도 ${number(maps)}개에서 다른 잘못은 찾지 못했습니다. 디버그 출력을 지우고 다시 해 보세요.`,

  passed: (maps, problem) =>
    `${problem} 지도 ${number(maps)}개의 답이 모두 맞았습니다. 정답이라는 증명은 아닙니다.`,
  cutShort: "시간이나 공간이 모자라 준비한 지도 일부는 시험하지 못했습니다.",
  slowest: ({ size, seconds: time }) =>
    `가장 느린 실행은 ${size.width} × ${size.height}에서 ${seconds(time)} 걸렸습니다.`,
  namesFile: (file) => `코드에 나오는 ${file} 파일을 채점 서버에서는 열지 않는지 확인하세요.`,
  failsAsBefore: "이전 반례에서 여전히 실패합니다.",
  passesEarlier: "이전 반례는 이제 통과합니다.",

  inCase: (which, cases) => `테스트 케이스 ${cases}개 중 ${which}번째:`,
  fault(fault) {
    switch (fault.kind) {
      case "wrong":
        return wrong(fault.flaw, fault.right, fault.said);
      case "crash":
        return `이 입력에서 오류로 끝납니다(${fault.status}).`;
      case "time":
        return `이 입력에서 ${Math.round(fault.seconds)}초가 지나도 끝나지 않았습니다. 무한 루프나, 같은 칸을 큐에 거듭 넣는 곳을 찾아보세요.`;
      case "memory":
        return "이 입력에서 메모리가 모자랍니다. 같은 칸을 큐에 거듭 넣는 곳을 찾아보세요.";
      case "endless":
        return "이 입력에서 끝없이 출력해서 중지했습니다.";
      case "growth":
        return `${LADDERS[fault.ladder]} 시간이 가파르게 늘어납니다. 이대로라면 이 입력은 여기서 ${fault.forecast >= 600 ? "" : "약 "}${seconds(fault.forecast)} 걸립니다.`;
    }
  },
  atLine: (line, wasStopped) =>
    wasStopped ? `${line}번째 줄에서 중지했습니다.` : `${line}번째 줄을 보세요.`,
  onlyAnswer: (answer) => `작은 지도에서는 답이 늘 같았습니다: ${answer || "출력 없음"}.`,
  alsoPrints: (text) => `답 말고도 출력하는 것이 있어서(“${text}”) 채점에서는 그것만으로도 틀립니다.`,
  causes: {
    noVisitedMarks: [
      "방문 처리가 없는 탐색으로 보입니다.",
      "큐에 넣을 때 방문 처리를 하고, 방문한 칸은 다시 넣지 마세요.",
    ],
    workPerFire: [
      "불마다 따로 일을 하는 것으로 보입니다.",
      "불을 모두 큐 하나에 넣고 한 번만 탐색하세요. 칸마다 리스트를 뒤지거나 pop(0), shift()로 꺼내도 이렇게 됩니다.",
    ],
    workPerSecond: [
      "매초 같은 일을 되풀이하는 것으로 보입니다.",
      "지도 전체나 오래된 불, 경로를 매번 훑거나 복사하는 곳을 찾아보세요.",
    ],
    costPerCase: [
      "테스트 케이스마다 큰 비용을 치르는 것으로 보입니다.",
      "배열은 그 테스트 케이스에 필요한 만큼만 만들거나 초기화하세요.",
    ],
  },
  rung: (ladder, { size, amount }) =>
    ladder === "cases"
      ? `${amount}개`
      : ladder === "routes"
        ? `경로 ${number(amount)}개`
        : `${size.width} × ${size.height}`,
  rungTime: ({ seconds: time, wasStopped }) => `${seconds(time)}${wasStopped ? "에 중지" : ""}`,

  named: (name, more, isCertain) =>
    `${isCertain ? "유력한 실수" : "의심되는 실수"}: ${name}${more ? `(${more})` : ""}.`,
  grade: (isCertain) =>
    isCertain
      ? "모든 답이 이 실수와 일치합니다."
      : "이 지도에서는 들어맞지만 원인이 다를 수도 있습니다. 이 실수가 맞다면:",
  kinds: "실패하는 방식이 여럿입니다:",

  counterExample: "반례",
  copyInput: "반례 복사",
  openInWatch: "이 지도를 보기 모드에서 열기",
  expected: "정답",
  got: "내 출력",
  nothing: "없음",
  checker: {
    name: "검사기",
    waiting: "이제 검사기를 실행하세요",
    why: "브라우저는 Java와 C++를 실행하지 못합니다. 검사기는 내 코드와 시험할 지도를 담은 파일 하나이고, 그 출력을 붙여 넣으면 여기에 결과가 나옵니다.",
    copy: "검사기 복사",
    save: "검사기를 파일로 저장",
    copied: "복사했습니다. IDE의 새 파일에 붙여 넣으세요.",
    notCopied: "브라우저가 복사를 허용하지 않았습니다. 검사기를 파일로 저장하세요.",
    holds: (maps) => `내 코드와 지도 ${number(maps)}개`,
    retries: "이전 반례부터 시험합니다",
    inJava: "src 바로 아래에 Checker.java를 새로 만들어 붙여 넣으세요.",
    inCpp: "빈 프로젝트에 .cpp 파일을 하나만 만들어 붙여 넣으세요.",
    run: "입력 없이 한 번 실행하고, 출력을 여기에 붙여 넣으세요.",
    output: "검사기의 출력",
    shrink: "더 작은 반례가 필요하면 “반례 찾기”를 다시 누르고 새 검사기를 실행하세요.",
    refusals: {
      noBlock:
        "“gridescape: copy from here”로 시작하는 검사기의 출력이 없습니다. 검사기가 컴파일되지 않았다면, 여기서 코드의 오류를 고친 뒤 새로 복사하세요.",
      source: "검사기 자체를 붙여 넣었습니다. IDE에서 실행하고 그 출력을 붙여 넣으세요.",
      damaged: "출력이 잘렸거나 바뀌었습니다. = 로 된 첫 줄부터 마지막 줄까지 모두 복사하세요.",
      otherProblem: "다른 문제의 검사기에서 나온 출력입니다. 검사기를 다시 복사해 실행하세요.",
      otherCode: "다른 코드의 검사기에서 나온 출력입니다. 검사기를 다시 복사해 실행하세요.",
      otherVersion: "이 페이지의 다른 버전에서 만든 검사기의 출력입니다. 검사기를 다시 복사해 실행하세요.",
    },
  },

  byHand: {
    waiting: "이제 프로그램을 실행하세요",
    first: "한 번만 실행해도 되고, 원하는 만큼 계속해도 됩니다.",
    more: "입력을 더 시험할수록 숨은 버그가 있을 가능성이 줄어듭니다.",
    smaller: "이 입력도 실행하면 반례가 더 작아질 수 있습니다.",
    input: "이 입력으로 실행하세요",
    copyInput: "입력 복사",
    output: "출력을 붙여 넣으세요",
    check: "확인",
    checkAnyway: "그대로 확인",
    passed: (maps) =>
      `다만 작은 지도 ${number(maps)}개만 시험했습니다. 수백 개를 시험해야 드러나는 버그도 많으니 다음 입력도 해 보세요.`,
    objection(doubt) {
      if (doubt.kind === "input") return "입력을 붙여 넣었습니다. 프로그램의 출력을 붙여 넣으세요.";
      return doubt.kind === "word"
        ? `답이 될 수 없는 출력이 있습니다: “${doubt.found}”. 올바른 예: ${doubt.example}`
        : `답이 ${doubt.expected}개여야 하는데 ${doubt.found}개입니다.`;
    },
  },

  trace,

  catalogue: "자주 하는 실수",
  pack: "테스트 모음 내려받기",
  noPack: "테스트 모음을 만들지 못했습니다. 연결을 확인하고 다시 해 보세요.",
};
