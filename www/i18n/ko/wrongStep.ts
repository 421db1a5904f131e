import type { Barrier, Departure } from "../../engine/judge";
import type { Look } from "../../engine/wasm";
import type { wrongStep as english } from "../en/wrongStep";
import { KINDS } from "./spread";
import { at } from "./words";

const BARRIERS: Record<Barrier, string> = {
  wall: "이 칸은 벽입니다",
  noBreakLeft: "이 칸은 벽이고 이 경로에는 부술 기회가 남아 있지 않습니다",
  edge: "이 칸은 지도 밖입니다",
  noMove: "꺼낸 칸에서 한 번에 갈 수 없는 칸입니다",
  exit: "출구로는 번지지 않습니다",
  fire: "그때는 이미 불이 붙어 있습니다",
  rock: "들어가려는 순간 바위가 있습니다",
  rockLands: "그때 바위가 이 칸으로 떨어집니다",
};

function departure(
  { cell, second, broken, queue, table, role, error }: Departure,
  look: Look | null,
): string {
  const here = `${at(cell)} 칸`;
  const when = `${second}${KINDS[look ?? "fire"].nth}`;
  const state = broken === null ? here : `벽을 ${broken}개 부순 상태의 ${here}`;
  const reaches = role === "runner" ? "주인공이 있을 수 있는" : look ? "번지는" : "불이 번지는";
  const barrier = (which: Barrier): string => (look && which === "wall" ? "빈 칸입니다" : BARRIERS[which]);
  switch (error.kind) {
    case "wrongTime":
      return `${table ?? queue}에 적은 ${here}의 값은 ${error.found}인데, ${at(error.from)} 칸에서 한 번 이동했으므로 올바른 값은 ${error.expected}입니다.`;
    case "forbidden":
      return `${here}을 ${when}의 상태로 ${queue}에 넣지만, ${barrier(error.barrier)}.`;
    case "kept":
      return `${when}의 ${here}에서 탐색을 이어 가지만, ${barrier(error.barrier)}.`;
    case "refused":
      if (at(error.from) === at(cell))
        return `이 조건 때문에 ${here}이 큐에 들어가지 못하지만, 주인공은 그 칸에서 ${when}까지 기다릴 수 있습니다.`;
      return `이 조건 때문에 ${state}이 큐에 들어가지 못하지만, ${at(error.from)} 칸에서 ${when}에 ${reaches} 칸입니다.`;
    case "missed":
      if (at(error.from) === at(cell))
        return `주인공은 ${here}에서 ${when}까지 기다릴 수 있는데, ${queue}에서 꺼낸 뒤 다시 넣지 않습니다.`;
      return `${queue}에서 ${at(error.from)} 칸을 꺼냈지만, ${when}에 ${reaches} ${state}을 큐에 넣지 않습니다.`;
    case "tooSoon":
      return `주인공이 ${error.moveOf}초의 이동을 하기도 전에 불이 ${when}의 ${here}까지 번져서, 불이 앞서 나갑니다.`;
    case "missedSource":
      return `${here}에서도 처음부터 번져야 하는데, 이 칸을 큐에 넣지 않고 탐색을 시작합니다.`;
    case "outOfOrder":
      return `더 일찍 닿은 ${at(error.waiting)} 칸보다 ${here}을 ${queue}에서 먼저 꺼냅니다. BFS는 가장 일찍 닿은 칸부터 꺼내야 합니다.`;
    case "missedExit":
      return `주인공은 ${here}에서 ${when}에 지도 밖으로 나갈 수 있는데, 탐색이 여기서 끝나지 않습니다.`;
    case "stopsEarly":
      return role === "runner"
        ? `이 조건 때문에 ${when}의 ${here}에서 탐색이 끝나지만, 주인공은 아직 탈출하지 못했습니다.`
        : `이 조건 때문에 ${here}에서 탐색이 끝나지만, 이 칸은 주인공이 아니라 불의 칸입니다.`;
    case "givesUp":
      return `탈출할 수 있는 ${here}이 아직 ${queue}에 남아 있는데, 여기서 탐색을 그만둡니다.`;
    case "leftOver":
      return `${queue}에서 꺼낸 ${here}은 앞 테스트 케이스가 남긴 것입니다.`;
    case "late":
      return `${here}에는 ${error.first}${KINDS[look ?? "fire"].nth}에 이미 닿았는데, ${when}의 상태로 ${queue}에 또 넣습니다.`;
    case "repeated":
      return `${here}을 ${queue}에 또 넣습니다. 방문 표시가 없어 끝없이 되풀이됩니다.`;
    case "wrongRocks":
      return `바위를 옮긴 뒤 ${table}의 ${here}에 바위가 ${error.hasRock ? "있지만" : "없지만"}, ${when}에는 ${error.hasRock ? "없어야" : "있어야"} 합니다.`;
  }
}

export const wrongStep: typeof english = {
  go: "처음 틀린 단계로 가기",
  title: "처음 틀린 단계",
  order: "여기서 칸은 (행, 열)로 적습니다.",
  line: (line) => `${line}번째 줄`,
  finding(finding, look) {
    switch (finding.kind) {
      case "right":
        return "이 입력에서는 답이 맞아서 짚을 단계가 없습니다. 틀리는 입력은 제출해서 찾아보세요.";
      case "departure":
        return departure(finding, look);
      case "crash":
        return "여기서 오류로 끝납니다. 그 전에 틀린 단계는 찾지 못했습니다.";
      case "answer":
        if (finding.said === finding.right)
          return "탐색은 여기서 끝나고 틀린 이동은 찾지 못했지만, 출력한 경로가 틀립니다.";
        return `틀린 이동은 찾지 못했지만 답이 틀립니다(출력: ${finding.said || "없음"}, 정답: ${finding.right}). ${
          finding.variable
            ? `이 줄 전까지는 ${finding.variable}의 값이 정답과 맞았습니다.`
            : "답은 여기서 나옵니다. 탐색이 언제 멈추는지, 답을 어떻게 계산하는지 살펴보세요."
        }`;
      case "endless":
        return "이 반복문을 계속 돌아서 제한 시간 안에 끝나지 않습니다. 그 전에 틀린 이동은 찾지 못했습니다.";
      case "notUnderstood":
        return "이 실행은 틀렸지만 탐색의 구조를 파악하지 못했습니다. 칸을 큐에 담는 BFS만 검사할 수 있습니다. 한 줄씩 따라가 볼 수는 있습니다.";
      case "severalSearches":
        return "이 실행은 틀렸지만 틀린 단계를 찾지 못했습니다. 이 문제는 주인공을 여러 번 탐색하는데, 그 탐색은 검사하지 않습니다. 한 줄씩 따라가 볼 수는 있습니다.";
      case "cut":
        return "기록이 끝나기 전까지는 틀린 단계를 찾지 못했고, 그 뒤는 검사하지 못했습니다. 더 작은 지도로 해 보세요.";
      case "illegalMap":
        return "이 문제에서는 주어지지 않는 지도라서 맞는 코드도 틀릴 수 있습니다. 그래서 짚을 단계가 없습니다.";
    }
  },
};
