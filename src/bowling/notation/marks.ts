import type { Letter } from "../ball.ts";
import { LETTERS } from "../letters.ts";
import type { Discipline } from "../rules.ts";

/** One symbol of a written game. What it means can depend on the notation and on the pins standing. */
export interface Mark {
  readonly kind:
    | "count"
    | "strike"
    | "spare"
    | "dash"
    | "foul"
    | "split"
    | "padding"
    | "space"
    | "comma"
    | "pipe"
    | "unknown";
  /** How it was written. */
  readonly text: string;
  readonly pins: number;
  readonly circled: boolean;
  readonly letter: Letter | undefined;
  /** A five-pin foul, whose pins count. */
  readonly fouled: boolean;
}

const mark = (kind: Mark["kind"], text: string, more: Partial<Mark> = {}): Mark => ({
  kind,
  text,
  pins: 0,
  circled: false,
  letter: undefined,
  fouled: false,
  ...more,
});

const SPELLINGS: readonly [Mark["kind"], string][] = [
  ["count", "Gg"],
  ["strike", "Xx*×✕✗"],
  ["spare", "/"],
  ["dash", "-‐‑‒–—―−"],
  ["foul", "Ff"],
  ["split", "Ss"],
  ["padding", "_"],
  ["space", " \t\r\n\u00a0\u2009\u202f\u3000\ufeff"],
  ["comma", ",;"],
  ["pipe", "|│"],
];

const byCharCode: (Mark | undefined)[] = Array.from({ length: 128 }, () => undefined);
const beyondAscii = new Map<number, Mark>();

function define(defined: Mark): void {
  const code = defined.text.charCodeAt(0);
  if (code < 128) byCharCode[code] = defined;
  else beyondAscii.set(code, defined);
}

for (const [kind, characters] of SPELLINGS) for (const character of characters) define(mark(kind, character));
for (let pins = 0; pins <= 9; pins++) define(mark("count", String(pins), { pins }));
for (let pins = 1; pins <= 9; pins++)
  define(mark("count", String.fromCharCode(0x245f + pins), { pins, circled: true }));

const IN_BRACKETS = /\(\d\)/y;

function tenPinMark(text: string, index: number): Mark {
  const code = text.charCodeAt(index);
  const known = code < 128 ? byCharCode[code] : beyondAscii.get(code);
  if (known) return known;
  IN_BRACKETS.lastIndex = index;
  const [circled] = IN_BRACKETS.exec(text) ?? [];
  if (circled) return mark("count", circled, { pins: Number(circled[1]), circled: true });
  return mark("unknown", String.fromCodePoint(text.codePointAt(index) ?? 0));
}

/** No five-pin ball is worth 1, so a 1 always opens a two-digit count. */
const FIVE_PIN = /1[0-5]|H[P2S]?|C(?:\/O)?|[SALR]/iy;
const OTHER_SPELLINGS: Readonly<Record<string, Letter>> = { H: "HP", S: "HS", "C/O": "C" };

function fivePinMark(text: string, index: number): Mark {
  FIVE_PIN.lastIndex = index;
  const [written] = FIVE_PIN.exec(text) ?? [];
  const ball = written === undefined ? tenPinMark(text, index) : countOrLetter(written);
  const suffix = text[index + ball.text.length];
  const takesFoul = ball.kind === "count" || ball.kind === "strike" || ball.kind === "spare";
  return takesFoul && (suffix === "F" || suffix === "f") ? { ...ball, text: ball.text + suffix, fouled: true } : ball;
}

function countOrLetter(written: string): Mark {
  if (written.startsWith("1")) return mark("count", written, { pins: Number(written) });
  const letter = OTHER_SPELLINGS[written.toUpperCase()] ?? (written.toUpperCase() as Letter);
  return mark("count", written, { pins: LETTERS[letter].pins, letter });
}

/** Splits a text into marks. Together they spell the whole text, so a mark's offset is the sum of those before it. */
export function marksOf(discipline: Discipline, text: string): Mark[] {
  const markAt = discipline.leaves === "letters" ? fivePinMark : tenPinMark;
  const marks: Mark[] = [];
  for (let index = 0; index < text.length; ) {
    const next = markAt(text, index);
    marks.push(next);
    index += next.text.length;
  }
  return marks;
}
