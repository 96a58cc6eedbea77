import { type Delivery, deliver, type Position, positionAfter, replay } from "../../bowling/delivery.ts";
import { orThrow } from "../../bowling/errors.ts";
import { type Game, type Rules, type Sheet, scoreSheet } from "../../bowling/index.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { totalOf } from "../../bowling/scoring.ts";
import { creditFor } from "../../league/handicap.ts";
import type { Entrant } from "../../protocol/schemas/games.ts";
import type { Roll, Seat } from "./events.ts";

export interface PlacedRoll extends Roll {
  /** The version at which this ball, or the one that it corrects, was bowled. Undo takes the latest. A missed frame has 0. */
  readonly order: number;
}

/** One line of a game's sheet. It never changes, so what is derived from it is worked out once. */
export class Player {
  readonly entrant: Entrant;
  readonly rules: Rules;
  readonly rolls: readonly PlacedRoll[];
  readonly frameIds: readonly number[] | undefined;
  #deliveries: readonly Delivery[] | undefined;

  static seated(
    {
      id,
      name,
      bowlerId = null,
      handicap = 0,
      team = null,
      baker = null,
      skipped = false,
      blind = null,
      frameIds,
    }: Seat,
    rules: Rules,
  ): Player {
    return new Player({ id, name, bowlerId, handicap, team, baker, skipped, blind }, rules, [], frameIds);
  }

  private constructor(
    entrant: Entrant,
    rules: Rules,
    rolls: readonly PlacedRoll[],
    frameIds: readonly number[] | undefined,
  ) {
    this.entrant = entrant;
    this.rules = rules;
    this.rolls = rolls;
    this.frameIds = frameIds;
  }

  get id(): number {
    return this.entrant.id;
  }

  get game(): Game {
    return { rules: this.rules, balls: this.rolls.map(({ ball }) => ball) };
  }

  get deliveries(): readonly Delivery[] {
    this.#deliveries ??= replay(disciplineOf(this.rules), this.game.balls);
    return this.#deliveries;
  }

  /** Where the player stands, or null after the last ball. */
  get next(): Position | null {
    if (this.entrant.blind?.frames === FRAMES) return null;
    return positionAfter(disciplineOf(this.rules), this.deliveries);
  }

  /** What the balls score. */
  get pins(): number {
    return totalOf(disciplineOf(this.rules), this.deliveries);
  }

  /** What a league gives for the frames not bowled. */
  get credit(): number {
    const { blind } = this.entrant;
    return blind ? creditFor(blind.frames, blind.score) : 0;
  }

  get total(): number {
    return this.pins + this.credit;
  }

  /** Whether the balls are a game of this bowler's own, and so belong in a history. */
  get isOwnGame(): boolean {
    return this.rolls.length > 0 && !this.entrant.blind;
  }

  /** Whether the player has thrown a ball. Missed frames do not count. */
  get hasBowled(): boolean {
    return this.rolls.some(({ order }) => order > 0);
  }

  get lastBowled(): number {
    return this.rolls.at(-1)?.order ?? 0;
  }

  sheet(): Sheet {
    return scoreSheet(this.game);
  }

  rollsIn(frame: number): PlacedRoll[] {
    return this.rolls.filter((_, index) => this.deliveries[index]?.at.frame === frame);
  }

  withRoll(roll: PlacedRoll): Player {
    const player = this.withRolls([...this.rolls, roll]);
    const at = this.#deliveries?.at(-1)?.next;
    if (at) player.#deliveries = [...this.deliveries, orThrow(deliver(disciplineOf(this.rules), at, roll.ball))];
    return player;
  }

  withRolls(rolls: readonly PlacedRoll[]): Player {
    return new Player(this.entrant, this.rules, rolls, this.frameIds);
  }

  withChange(change: Partial<Entrant>): Player {
    return new Player({ ...this.entrant, ...change }, this.rules, this.rolls, this.frameIds);
  }
}
