import type { Doubt } from "../../bowling/deck-reading.ts";
import type { DriverHealth, Question, UnscoredBall } from "../../protocol/schemas/lane/sightings.ts";

const DOUBT_WORDS: Readonly<Record<Doubt, string>> = {
  dark: "It was too dark to see the pins.",
  blocked: "Something was in the way of the pins.",
  moved: "The camera seems to have been moved.",
  unclear: "The lane is not sure of this ball.",
  "no-sensor": "A ball passed, but nothing could read the pins.",
  "no-change": "The lane saw no pin fall, so this may not have been a ball.",
  "out-of-step": "The pinsetter may not have set the pins that the sheet expects.",
};

const REASON_WORDS: Readonly<Record<Exclude<Question["reason"], "unsure">, string>> = {
  "does-not-fit": "The pins that the lane saw do not fit the sheet.",
  changed: "The lane had not heard of the latest changes to the game, so this ball may be on the sheet already.",
  "nobody-up": "The lane saw a ball while nobody was up here.",
  "out-of-order": "This lane is out of order, so this may not have been a bowler's ball.",
  "out-of-step": "This ball may have met other pins than the sheet expects.",
};

/** A pinsetter that is reset looks like a miss at the old pins. */
const mayBeReset = ({ reason, doubt }: Question): boolean => reason === "out-of-step" && doubt === "no-change";

export function whyAsked(question: Question): string {
  const { reason, doubt } = question;
  return reason === "unsure" || mayBeReset(question) ? DOUBT_WORDS[doubt ?? "unclear"] : REASON_WORDS[reason];
}

/** For a question whose answer is not a count. */
export function adviceOn(question: Question): string | null {
  if (mayBeReset(question)) return "If the pins were only being set, press No ball.";
  if (question.reason !== "out-of-step") return null;
  return "If the pins were not set, press No ball and bowl again. If the sheet lacks an earlier ball, close this and enter that one first.";
}

export const WHY_UNSCORED: Readonly<Record<UnscoredBall["reason"], string>> = {
  "lane-closed": "the lane was closed",
  "game-over": "the game was over",
  unanswered: "nobody answered",
};

export const DEVICE_NAMES: Readonly<Record<DriverHealth["devices"][number]["kind"], string>> = {
  board: "Board",
  camera: "Camera",
  program: "Program",
};

/** One number alone would read as a count. */
export const leaveInWords = (pins: readonly number[]): string =>
  pins.length === 1 ? `the ${pins[0]} pin` : `the ${pins.join("-")}`;

export function deckInWords(standing: readonly number[] | null): string {
  if (!standing) return "pins not seen";
  return standing.length === 0 ? "no pin standing" : `${leaveInWords(standing)} standing`;
}
