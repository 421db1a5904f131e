import type { share as english } from "../en/share";
import { number } from "./words";

export const share: typeof english = {
  making: "링크를 만드는 중…",
  noMap: "지금은 공유할 지도가 없습니다",
  copied: "링크를 복사했습니다",
  copyIt: "이 링크를 복사하세요",
  copy: "링크 복사",
  link: "링크",
  tooLongToShow: "너무 길어 표시하지 않습니다. 복사 버튼을 눌러 주세요.",
  openAt: (moment, isStep) => `${number(moment)}${isStep ? "단계" : "초"}부터 시작`,
  long: (length) => `링크가 ${number(length)}자라서 메신저에서 잘릴 수 있습니다.`,
  scope: "링크에 담을 것",
  thisMap: "이 지도만",
  wholeSet: (maps) => `지도 ${number(maps)}개 모두`,
  setTooLarge: "묶음이 너무 커서 링크에 담을 수 없습니다",
  asPuzzle: "퍼즐로 공유",
  hopeless: (maps) => `탈출할 수 없는 지도가 ${number(maps)}개 들어 있습니다.`,
  file: "대신 파일로 저장",
  loopback:
    "이 주소는 이 컴퓨터에서만 열립니다. 다른 사람은 자기 gridescape의 “지도 텍스트”에 링크를 붙여 넣어 열 수 있습니다.",
  embed: "<iframe> 복사",
  snippet: "복사할 <iframe>",
  png: "PNG 저장",
  gif: "GIF 저장",
  captions: "시각과 범례 넣기",
  second: (second) => `${number(second)}초`,
  filmstrip: "연속 그림 저장",
  moments: (areSteps) => (areSteps ? "넣을 단계" : "넣을 초"),
  badMoments: (most, end) => `0부터 ${number(end)}까지의 정수를 ${most}개까지 적어 주세요. 예: 0 2 4`,
  exporting: "GIF를 만드는 중",
  notExported: "그림을 만들지 못했습니다. 연결을 확인하고 다시 해 보세요.",
};
