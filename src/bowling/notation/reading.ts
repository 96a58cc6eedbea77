import type { BallInput } from "../ball.ts";
import { type Delivery, deliver, gameOver, type Position, startOfFrame } from "../delivery.ts";
import { Fault } from "../errors.ts";
import { extraBall, missingBall } from "../frames.ts";
import { type Discipline, FRAMES } from "../rules.ts";
import type { Separator } from "./layout.ts";
import type { Mark } from "./marks.ts";

/** One way to read a text: the balls that it gives. */
export interface Reading {
  readonly deliveries: readonly Delivery[];
  readonly complete: boolean;
  /** A spare was written as two digits. */
  readonly spareInDigits: boolean;
}

/** Reads marks as a kata or a score sheet, bowling each ball as it is met, since `/` depends on the pins standing. */
export function readMarks(
  discipline: Discipline,
  marks: readonly Mark[],
  notation: "kata" | "sheet",
  separator: Separator,
): Reading | Fault {
  const reader = new Reader(discipline, notation === "kata", separator);
  let index = 0;
  for (let n = 0; n < marks.length; n++) {
    const mark = marks[n] as Mark;
    const fault = reader.read(mark, marks[n + 1]);
    if (fault) return fault.at({ frame: reader.at?.frame, ball: reader.at?.ball, index });
    index += mark.text.length;
  }
  return { deliveries: reader.deliveries, complete: reader.at === null, spareInDigits: reader.spareInDigits };
}

const misplaced = (reason: string): Fault => new Fault("misplaced-mark", reason);

class Reader {
  readonly deliveries: Delivery[] = [];
  at: Position | null;
  spareInDigits = false;
  readonly #discipline: Discipline;
  readonly #kata: boolean;
  readonly #separator: Separator;
  /** Separators met since the last ball. */
  #breaks = 0;
  #strikeUnpadded = false;
  #splitAhead = false;

  constructor(discipline: Discipline, kata: boolean, separator: Separator) {
    this.#discipline = discipline;
    this.#kata = kata;
    this.#separator = separator;
    this.at = startOfFrame(discipline, 1);
  }

  read(mark: Mark, following: Mark | undefined): Fault | undefined {
    const { kind } = mark;
    if (kind === this.#separator) this.#breaks++;
    else if (kind === "unknown" || (this.#kata && !isKataMark(mark))) return this.#unknown(mark);
    else if (kind === "padding" || (kind === "dash" && this.#dashIsPadding())) this.#strikeUnpadded = false;
    else if (kind === "split") return this.#split(following);
    else if (kind !== "space" && kind !== "comma") return this.#ball(mark);
    return undefined;
  }

  #unknown({ text }: Mark): Fault {
    const known = this.#kata ? "a digit, X or the - after it" : "a count, X, /, - or F";
    return new Fault("unknown-mark", `${JSON.stringify(text)} is not a mark; expected ${known}`);
  }

  /** In a kata a dash pads any strike. On a sheet it can only be padding where the frame is fenced off. */
  #dashIsPadding(): boolean {
    if (!this.#strikeUnpadded || this.#breaks > 0) return false;
    return this.#kata || (this.#separator !== null && this.at?.ball === 1);
  }

  /** An S belongs to the count after it if that is a ball at a full rack, and otherwise to the count before it. */
  #split(following: Mark | undefined): Fault | undefined {
    this.#splitAhead = following?.kind === "count" && this.at?.rack.worth === this.#discipline.rack.worth;
    if (this.#splitAhead) return undefined;
    const last = this.deliveries.pop();
    if (!last) return misplaced("S marks a split, so it needs a count beside it");
    return this.#bowl(last.at, { ...last.ball, split: true });
  }

  #ball(mark: Mark): Fault | undefined {
    const { at } = this;
    if (!at) return gameOver(this.deliveries);
    const ball = this.#checkFrame(at) ?? this.#meaning(mark, at);
    if (ball instanceof Fault) return ball;
    const fault = this.#bowl(at, ball);
    if (fault) return fault;
    const { clears } = this.deliveries[this.deliveries.length - 1] as Delivery;
    this.spareInDigits ||= clears === "spare" && mark.kind === "count";
    this.#strikeUnpadded = clears === "strike";
    this.#splitAhead = false;
    this.#breaks = 0;
    return undefined;
  }

  #bowl(at: Position, ball: BallInput): Fault | undefined {
    const delivery = deliver(this.#discipline, at, ball);
    if (delivery instanceof Fault) return delivery;
    this.deliveries.push(delivery);
    this.at = delivery.next;
    return undefined;
  }

  /** Where frames are separated, a separator must come exactly where a frame ends. Fill balls may stand apart. */
  #checkFrame(at: Position): Fault | undefined {
    if (this.#kata && this.#strikeUnpadded && at.ball === 1 && at.frame <= FRAMES) {
      return new Fault("missing-ball", "a strike is written X- in a kata", { frame: at.frame - 1, ball: 2 });
    }
    if (this.#separator === null || at.fill) return undefined;
    const first = this.deliveries.length === 0;
    if (at.ball > 1) return this.#breaks > 0 ? missingBall(at) : undefined;
    if (this.#breaks === 0) return first ? undefined : extraBall(this.deliveries);
    const allowed = first && this.#separator !== "pipe" ? 0 : 1;
    return this.#separator !== "space" && this.#breaks > allowed ? missingBall(at) : undefined;
  }

  #meaning(mark: Mark, at: Position): BallInput | Fault {
    const pins = this.#count(mark, at);
    if (pins instanceof Fault) return pins;
    const foul = mark.kind === "foul" || mark.fouled;
    const split = mark.circled || this.#splitAhead;
    if (!foul && !split && !mark.letter) return pins;
    return { pins, foul, split, ...(mark.letter && { letter: mark.letter }) };
  }

  #count({ kind, pins }: Mark, { attempt, rack }: Position): number | Fault {
    if (kind === "strike") {
      return attempt === 2 ? misplaced("X cannot be a second ball; a spare is written /") : rack.worth;
    }
    if (kind === "spare") {
      return attempt === 2 ? rack.worth : misplaced("/ is a spare, so it can only be the second ball at a rack");
    }
    return kind === "dash" && this.#kata ? misplaced("a miss is written 0 in a kata; - only follows X") : pins;
  }
}

const isKataMark = ({ kind, circled }: Mark): boolean => kind !== "foul" && kind !== "split" && !circled;
