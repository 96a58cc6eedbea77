import type { BallInput } from "../ball.ts";
import { type Delivery, deliver, gameOver, positionAfter } from "../delivery.ts";
import { Fault } from "../errors.ts";
import type { Discipline } from "../rules.ts";
import type { Reading } from "./reading.ts";

interface Token {
  readonly text: string;
  readonly index: number;
}

const BRACKETED = /^(\s*)(?:\[(.*)\]|\((.*)\)|\{(.*)\})\s*$/s;
const ONLY_COUNT_CHARACTERS = /^[\s\d,;Ff[\](){}]*$/;
const TOKEN_OR_COMMA = /[^\s,;]+|[,;]/g;

/** The nothing between two commas is an empty token, since a hole must not close up silently. */
function tokensOf(text: string): Token[] {
  const [, margin, square, round, curly] = BRACKETED.exec(text) ?? [];
  const start = margin === undefined ? 0 : margin.length + 1;
  const list = square ?? round ?? curly ?? text;
  const tokens: Token[] = [];
  let awaitsToken = true;
  for (const { 0: found, index } of list.matchAll(TOKEN_OR_COMMA)) {
    const isComma = found === "," || found === ";";
    if (!isComma || awaitsToken) tokens.push({ text: isComma ? "" : found, index: start + index });
    awaitsToken = isComma;
  }
  return tokens;
}

/** Only five-pin counts the pins of a foul, so only there can F follow a number. */
function ballOf({ foulPenalty }: Discipline, text: string): BallInput | undefined {
  if (/^(0|[1-9]\d*)$/.test(text)) return Number(text);
  if (text === "F" || text === "f") return { foul: true };
  if (foulPenalty !== null && /^[1-9]\d*F$/i.test(text)) return { pins: Number.parseInt(text, 10), foul: true };
  return undefined;
}

/** Whether every token is F or a number from 0 to a full rack, with no leading zero. */
export function isCounts(discipline: Discipline, text: string): boolean {
  if (!ONLY_COUNT_CHARACTERS.test(text)) return false;
  return tokensOf(text).every((token) => {
    const ball = token.text === "" ? 0 : ballOf(discipline, token.text);
    return ball !== undefined && (typeof ball === "number" ? ball : (ball.pins ?? 0)) <= discipline.rack.worth;
  });
}

export function readCounts(discipline: Discipline, text: string): Reading | Fault {
  const deliveries: Delivery[] = [];
  for (const token of tokensOf(text)) {
    const at = positionAfter(discipline, deliveries);
    if (!at && token.text === "") continue;
    if (!at) return gameOver(deliveries).at(token);
    const ball = ballOf(discipline, token.text);
    const delivery = ball === undefined ? notACount(discipline, token.text) : deliver(discipline, at, ball);
    if (delivery instanceof Fault) return delivery.at({ frame: at.frame, ball: at.ball, index: token.index });
    deliveries.push(delivery);
  }
  return { deliveries, complete: positionAfter(discipline, deliveries) === null, spareInDigits: false };
}

function notACount({ rack }: Discipline, text: string): Fault {
  if (text === "") return new Fault("missing-ball", "this ball is missing");
  return new Fault("unknown-mark", `${JSON.stringify(text)} is not a count; expected 0 to ${rack.worth}, or F`);
}
