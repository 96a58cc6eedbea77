import type { JSX } from "preact";
import { ordinal } from "../../competition/numbers.ts";

interface Score {
  readonly pins: number;
  readonly frame: number;
}

export const runningInWords = ({ pins, frame }: Score): string => `${pins} in\u00a0${ordinal(frame)}`;

/** The pins so far in a game that is being bowled, where there is little room. */
export function RunningScore({ score }: { readonly score: Score | undefined }): JSX.Element | null {
  if (!score) return null;
  return (
    <em class="running-score" title={runningInWords(score)}>
      {score.pins}
      <sup>
        <span class="spoken"> in frame </span>
        {score.frame}
      </sup>
    </em>
  );
}
