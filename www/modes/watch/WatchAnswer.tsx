import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language";
import { AnswerCard } from "../../solution/AnswerCard";
import { followWait, longestWait, toggleWait, waitingRoute } from "./wait";

export function WatchAnswer(): JSX.Element {
  const words = t.value.explain;
  const wait = longestWait.value;
  useLayoutEffect(followWait, []);
  return (
    <AnswerCard>
      {wait && (
        <p>
          {words.wait(wait.seconds)}{" "}
          {!!wait.seconds && (
            <button type="button" class="link" onClick={toggleWait}>
              {waitingRoute.value ? words.showFastest : words.showWait}
            </button>
          )}
        </p>
      )}
    </AnswerCard>
  );
}
