import { type Ball, type BallInput, plainBall } from "./ball.ts";
import { Fault } from "./errors.ts";
import { isSplit } from "./leaves.ts";
import { LETTERS, letterFor } from "./letters.ts";
import { pinNumbers, pinSet } from "./pins.ts";
import type { Rack } from "./rack.ts";
import type { Discipline } from "./rules.ts";
import { FASTEST_BALL, isBallSpeed, roundSpeed, SLOWEST_BALL } from "./speed.ts";

/** What one ball does to a rack: the ball as it is recorded, and the pins it leaves. */
export interface Impact {
  readonly ball: Ball;
  readonly left: Rack;
}

const VOID_FOUL: Ball = Object.freeze({ pins: 0, foul: true });

export function impactOf(discipline: Discipline, rack: Rack, input: BallInput): Impact | Fault {
  if (typeof input === "number") return ofCount(rack, input);
  if (typeof input !== "object" || input === null || (input.foul !== undefined && typeof input.foul !== "boolean")) {
    return new Fault("invalid-ball", "a ball is a count, or an object with pins, standing or foul: true");
  }
  const impact = ofPins(discipline, rack, input);
  return impact instanceof Fault || input.speed === undefined ? impact : withSpeed(impact, input.speed);
}

function withSpeed({ ball, left }: Impact, speed: unknown): Impact | Fault {
  if (!isBallSpeed(speed))
    return new Fault("invalid-ball", `a speed is from ${SLOWEST_BALL} to ${FASTEST_BALL} kilometres an hour`);
  const { pins, ...notes } = ball;
  return { ball: Object.freeze({ pins, ...notes, speed: roundSpeed(speed) }), left };
}

function ofPins(discipline: Discipline, rack: Rack, input: Partial<Ball>): Impact | Fault {
  const isBare = input.pins === undefined && input.standing === undefined;
  if (isBare && !input.foul)
    return new Fault("invalid-ball", "a ball needs a count in pins, or the pins left standing");
  const pins = isBare ? 0 : input.pins;
  const impact = input.standing === undefined ? ofCount(rack, pins) : ofLeave(rack, input.standing, pins);
  if (impact instanceof Fault) return impact;
  if (input.foul && discipline.foulPenalty === null) return { ball: VOID_FOUL, left: rack };

  const atFullRack = rack.worth === discipline.rack.worth;
  const note = input.standing
    ? noteFromPins(discipline, impact.ball, atFullRack)
    : writtenNote(discipline, input, atFullRack);
  if (note instanceof Fault) return note;
  if (!note && !input.foul) return impact;
  return { ball: Object.freeze({ ...impact.ball, ...(input.foul && { foul: true }), ...note }), left: impact.left };
}

function ofCount(rack: Rack, pins: unknown): Impact | Fault {
  if (typeof pins !== "number" || !Number.isInteger(pins) || pins < 0) {
    const given = typeof pins === "number" ? pins : `a value of type ${typeof pins}`;
    return new Fault("invalid-ball", `a count is a whole number from 0 to ${rack.worth}, not ${given}`);
  }
  const left = rack.knockDown(pins);
  return left instanceof Fault ? left : { ball: plainBall(pins), left };
}

function ofLeave(rack: Rack, standing: readonly number[], claimed: number | undefined): Impact | Fault {
  const pins = pinSet(standing, rack.values.length);
  if (pins instanceof Fault) return pins;
  const left = rack.leave(pins);
  if (left instanceof Fault) return left;
  const count = rack.worth - left.worth;
  if (claimed !== undefined && claimed !== count) {
    return new Fault("invalid-ball", `the pins left standing make it a count of ${count}, not ${claimed}`);
  }
  return { ball: Object.freeze({ pins: count, standing: Object.freeze(pinNumbers(pins)) }), left };
}

type Note = Pick<Ball, "split" | "letter"> | undefined;

function noteFromPins(discipline: Discipline, { pins, standing = [] }: Ball, atFullRack: boolean): Note {
  if (!atFullRack || pins >= discipline.strikeAt) return undefined;
  if (discipline.leaves === "splits") return isSplit(standing) ? { split: true } : undefined;
  const letter = letterFor(standing);
  return letter && { letter };
}

function writtenNote(
  discipline: Discipline,
  { pins = 0, split, letter }: Partial<Ball>,
  atFullRack: boolean,
): Note | Fault {
  if (letter !== undefined) {
    const fits = discipline.leaves === "letters" && atFullRack && LETTERS[letter]?.pins === pins;
    return fits ? { letter } : new Fault("misplaced-mark", `${letter} marks a ball at a full five-pin rack`);
  }
  if (!split) return undefined;
  const fits = discipline.leaves === "splits" && atFullRack && pins >= 1 && pins <= 8;
  return fits ? { split: true } : new Fault("misplaced-mark", "a split is a count of 1 to 8 at a full rack of ten");
}
