import type { Currency } from "../../competition/currency.ts";
import type { Competition as CompetitionId } from "../../protocol/schemas/house.ts";
import type { Score } from "../../tournament/tournament.ts";
import type { Version } from "../ledger/log.ts";

// All that side pots know of a competition. They only read it, so a correction there mends every pot.

export interface NightBowler {
  readonly bowlerId: number;
  readonly name: string;
  /** Null for somebody who has no average. */
  readonly handicap: number | null;
  readonly games: readonly Score[];
  /** A ball has been bowled in their match, which may be ahead of the night. */
  readonly isUnderWay?: boolean;
}

/** A league night or a squad. */
export interface Night {
  readonly games: number;
  /** By id, in the order of the lanes. */
  readonly bowlers: ReadonlyMap<number, NightBowler>;
  /** Whether somebody who is not listed may still turn up, as a substitute does. */
  readonly takesSubstitutes: boolean;
  unlisted(bowlerId: number): Pick<NightBowler, "handicap" | "games">;
}

export interface Round {
  readonly id: number;
  /** What people call it by: a week's number, or a squad's id. */
  readonly number: number;
  readonly name: string;
  /** What the fixtures of its games have as their round. */
  readonly fixtureRound: number;
  night(): Promise<Night>;
  /** Whether its first ball is bowled. */
  hasBegun(): Promise<boolean>;
}

/** One competition, as its side pots see it. */
export interface Rounds extends Version {
  readonly owner: CompetitionId;
  readonly name: string;
  readonly hasHandicap: boolean;
  /** That of pots which name none. */
  readonly currency: Currency;
  /** A league's is its book's, and nobody but its officers may learn that it keeps one. */
  readonly isCurrencyPrivate?: boolean;
  /** What it calls a round, such as "week". */
  readonly roundWord: string;
  /** Without those that have been removed or called off. */
  readonly rounds: readonly Round[];
}
