import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language";
import { AnswerCard } from "../../solution/AnswerCard";
import {
  followOtherRun,
  longestWait,
  type OtherRun,
  otherRun,
  playersGame,
  toggleRun,
  trip,
} from "./otherRuns";

export function WatchAnswer(): JSX.Element {
  const words = t.value.explain;
  const wait = longestWait.value;
  useLayoutEffect(followOtherRun, []);
  const toggle = (run: OtherRun, label: string): JSX.Element => (
    <button type="button" class="link" onClick={() => toggleRun(run)}>
      {otherRun.value === run ? words.showFastest : label}
    </button>
  );
  return (
    <AnswerCard>
      {playersGame.value && (
        <p>
          {words.player(playersGame.value)} {toggle("player", words.showPlayer)}
        </p>
      )}
      {trip.value && (
        <p>
          {words.trip(trip.value.length)} {toggle("trip", words.showTrip)}
        </p>
      )}
      {wait && (
        <p>
          {words.wait(wait.seconds)} {!!wait.seconds && toggle("wait", words.showWait)}
        </p>
      )}
    </AnswerCard>
  );
}
