import type { Flag, StageResult, Tie } from "./results.ts";
import type { AcceptedFlag } from "./tournament.ts";

/** What tells a flag from one that a later correction raises in its place. */
export const acceptanceOf = ({ match, instead, ties }: Flag): AcceptedFlag => ({
  match,
  instead,
  tied: ties.flatMap(({ entries }) => entries),
});

export function isAccepted(flag: Flag, accepted: readonly AcceptedFlag[]): boolean {
  const keyOf = ({ match, instead, tied }: AcceptedFlag): string => `${match} ${instead} ${tied}`;
  return accepted.map(keyOf).includes(keyOf(acceptanceOf(flag)));
}

/** The ties that a stage waits for, and those that a correction has left where somebody has already gone on. */
export const tiesIn = ({ ties, flags }: Pick<StageResult, "ties" | "flags">): Tie[] => [
  ...ties,
  ...flags.flatMap((flag) => flag.ties),
];
