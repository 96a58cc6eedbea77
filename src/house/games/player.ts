import type { Position } from "../../bowling/delivery.ts";
import { type Game, type Rules, type Sheet, scoreSheet } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { totalOf } from "../../bowling/scoring.ts";
import type { TurnTaker } from "../../bowling/turns.ts";
import { creditFor } from "../../league/handicap.ts";
import { listsOfName } from "../name-search.ts";
import type { Attendance, NewLine, Roll, Terms } from "./events.ts";
import { NO_THROWS, type PlacedRoll, type Placing, type Scored, scoreThrows, type Throws } from "./throws.ts";

/** How the lists that find a game by a player's name begin. */
export const NAMED_GAMES = "games:named:";

/** Whose line it is, and on what terms it is bowled. */
export interface Details extends Terms {
  readonly id: number;
  readonly bowlerId: number | null;
  readonly baker: readonly string[] | null;
  readonly skipped: boolean;
  readonly side: number | null;
  readonly frameIds: readonly number[] | undefined;
}

/** One line of a game's sheet. It never changes, so what is derived from it is worked out once. */
export class Player implements TurnTaker {
  readonly details: Details;
  readonly rules: Rules;
  readonly throws: Throws;
  #scored: Scored | undefined;
  #listsOfNames: readonly string[] | undefined;

  static from(line: NewLine, rules: Rules): Player {
    const { id, name, bowlerId = null, handicap = 0, team = null, baker = null, skipped = false } = line;
    const terms = line.terms ?? { name, team, handicap, absentScore: null, awaited: false, typed: null };
    const details = { id, bowlerId, baker, skipped, side: line.side ?? null, frameIds: line.frameIds, ...terms };
    const player = new Player(details, rules, NO_THROWS);
    return line.attendance ? player.withAttendance(line.attendance) : player;
  }

  private constructor(details: Details, rules: Rules, throws: Throws) {
    this.details = details;
    this.rules = rules;
    this.throws = throws;
  }

  get id(): number {
    return this.details.id;
  }

  /** Whose score the line shows. */
  get name(): string {
    return (this.details.typed ?? this.details).name ?? "Vacant";
  }

  get baker(): readonly string[] | null {
    return this.details.baker;
  }

  get skipped(): boolean {
    return this.details.skipped;
  }

  get side(): number | null {
    return this.details.side;
  }

  get scored(): Scored {
    this.#scored ??= scoreThrows(disciplineOf(this.rules), this.throws);
    return this.#scored;
  }

  get listsOfNames(): readonly string[] {
    const { name, typed, baker } = this.details;
    this.#listsOfNames ??= [name, typed?.name, ...(baker ?? [])].flatMap((one) =>
      one ? listsOfName(NAMED_GAMES, one) : [],
    );
    return this.#listsOfNames;
  }

  get game(): Game {
    return { rules: this.rules, balls: this.scored.deliveries.map(({ ball }) => ball) };
  }

  /** Where the player stands, or null if they have no ball to bowl. */
  get next(): Position | null {
    return this.throws.away || this.details.typed ? null : this.scored.next;
  }

  /** What the balls score. */
  get pins(): number {
    return totalOf(disciplineOf(this.rules), this.scored.deliveries);
  }

  /** What the game's owner gives for the frames not bowled. */
  get credit(): number {
    const { absentScore } = this.details;
    return absentScore === null ? 0 : creditFor(this.scored.missedFrames, absentScore);
  }

  get total(): number {
    const { typed, absentScore } = this.details;
    if (typed) return typed.score;
    return this.throws.away && absentScore !== null ? absentScore : this.pins + this.credit;
  }

  get missesFrames(): boolean {
    return this.throws.away !== null || this.scored.missedFrames > 0;
  }

  get hasBowled(): boolean {
    return this.throws.rolls.length > 0;
  }

  /** Whether the balls are a game of this bowler's own, and so belong in a history. */
  get isOwnGame(): boolean {
    return this.hasBowled && !this.missesFrames && this.ballsForgone === 0;
  }

  /** How many balls at the end of the sheet stand as misses, because the player left before them. */
  get ballsForgone(): number {
    const { rolls } = this.scored;
    return this.throws.stopped ? rolls.length - 1 - rolls.findLastIndex((roll) => roll !== null) : 0;
  }

  get lastBowled(): number {
    return this.throws.rolls.at(-1)?.order ?? 0;
  }

  sheet(): Sheet {
    return scoreSheet(this.game);
  }

  rollsIn(frame: number): PlacedRoll[] {
    const { deliveries, rolls } = this.scored;
    return rolls.filter((roll, index): roll is PlacedRoll => roll !== null && deliveries[index]?.at.frame === frame);
  }

  withDetails(change: Partial<Details>): Player {
    return new Player({ ...this.details, ...change }, this.rules, this.throws);
  }

  withThrows(change: Partial<Throws>): Player {
    const player = new Player(this.details, this.rules, { ...this.throws, ...change });
    player.#listsOfNames = this.#listsOfNames;
    return player;
  }

  /** A player who came late and has bowled since stays late. */
  withAttendance({ status, missedFrames = 0 }: Attendance): Player {
    const lateBefore = this.hasBowled ? this.throws.lateFrames : 0;
    return this.withThrows({
      away: status === "absent" || status === "vacant" ? status : null,
      lateFrames: status === "late" ? missedFrames : lateBefore,
      stopped: status === "injured",
    });
  }

  /** Each new ball takes the place in the order of play of the one that it replaces. */
  withFrame(frame: number, balls: readonly Roll[], now: Placing): Player {
    const { deliveries, rolls } = this.scored;
    const old = rolls.filter((_, index) => deliveries[index]?.at.frame === frame);
    const placings = old.map((roll) => roll ?? { order: 0, at: 0 });
    const placed = balls.map(({ id, ball }, index) => {
      const { order, at } = placings[index] ?? placings.at(-1) ?? now;
      return { id, ball, frame, order, at };
    });
    const others = this.#rollsByFrame();
    const { lateFrames } = this.throws;
    return this.withThrows({
      rolls: [
        ...others.filter((roll) => roll.frame < frame),
        ...placed,
        ...others.filter((roll) => roll.frame > frame),
      ],
      lateFrames: balls.length === 0 ? Math.min(lateFrames, frame - 1) : lateFrames,
    });
  }

  #rollsByFrame(): Required<PlacedRoll>[] {
    const { deliveries, rolls } = this.scored;
    const pinned: Required<PlacedRoll>[] = [];
    for (const [index, { at }] of deliveries.entries()) {
      const roll = rolls[index];
      if (roll) pinned.push({ ...roll, frame: at.frame });
    }
    return pinned;
  }
}
