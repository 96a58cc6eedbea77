import type { Balance, Cents } from "../competition/money.ts";
import type { StageKind } from "./stage-rules.ts";

/** What an entry has bowled in a stage or a match. */
export interface Pins {
  /** Scratch, with a team's bowlers added up. Null for a game that nobody has finished. */
  readonly games: readonly (number | null)[];
  readonly scratch: number;
  /** For all the games bowled. */
  readonly handicap: number;
  readonly total: number;
}

export interface StageRow extends Pins {
  readonly id: number;
  readonly entry: string;
  readonly seed: number;
  /** Null before its first game, for the lesser of two entries of the same bowlers, and while it is still in a knock-out. */
  readonly place: number | null;
  readonly carried: number;
  readonly bonus: number;
  /** Matches won and lost. A tie is half of each. */
  readonly won: number;
  readonly lost: number;
  readonly withdrawn: boolean;
  /** In this stage or an earlier one. */
  readonly hasBowled: boolean;
  /** Whether it is above the cut line. */
  readonly goesOn: boolean;
  /** For an entry below the cut line, its pins behind the last one above. */
  readonly behind: number | null;
  readonly why: string;
}

export interface MatchSide extends Pins {
  /** Null until the match that it comes from is decided. */
  readonly id: number | null;
  /** The entry's name, or else where it will come from. */
  readonly entry: string;
  readonly seed: number | null;
  readonly from: { readonly match: number; readonly as: "winner" | "loser" } | null;
  /** Games won. A tied game is half, unless it is rolled off. */
  readonly won: number;
}

export interface MatchResult {
  /** From 1, in the order of play. */
  readonly match: number;
  readonly bracket: "main" | "losers" | "final" | "third";
  readonly round: number;
  readonly title: string;
  /** An odd entry out in a position round bowls alone. */
  readonly sides: readonly MatchSide[];
  readonly status: "not-drawn" | "bowling" | "roll-off" | "decided";
  /** Null until it is decided, and for a tie in a round robin. */
  readonly winner: number | null;
  readonly why: string;
}

/** A tie that a stage waits for. */
export interface Tie {
  readonly match: number | null;
  /** Null unless it is one game of that match that is tied. */
  readonly game: number | null;
  readonly entries: readonly number[];
  readonly why: string;
}

/** Somebody went on who, by the scores as they are now, would not have. What was recorded stands. */
export interface Flag {
  /** The match that they went on from, or null for the stage's cut. */
  readonly match: number | null;
  /** Who would go on now, with all who are level at a cut. Empty if that is undecided. */
  readonly instead: readonly number[];
  /** What a roll-off would have to settle first. */
  readonly ties: readonly Tie[];
  readonly why: string;
}

export interface StageResult {
  readonly name: string;
  readonly kind: StageKind;
  readonly status: "not-started" | "bowling" | "roll-off" | "decided";
  readonly standings: readonly StageRow[];
  readonly matches: readonly MatchResult[];
  /** Who goes on, from the top seed down, once that is decided. */
  readonly advancing: readonly number[] | null;
  readonly ties: readonly Tie[];
  readonly flags: readonly Flag[];
}

export interface Standing {
  readonly id: number;
  readonly entry: string;
  readonly place: number | null;
  /** In the last stage that it reached. */
  readonly total: number;
  /** Nothing until the event is decided. */
  readonly prize: Cents;
  readonly why: string;
}

export interface RatedBowler {
  readonly name: string;
  readonly average: number | null;
  /** For one game. */
  readonly handicap: number;
  readonly why: string;
}

interface DivisionResult {
  readonly name: string;
  readonly paidEntries: number;
  readonly standings: readonly Standing[];
}

export interface EventResult {
  readonly name: string;
  readonly decided: boolean;
  readonly entries: readonly { readonly id: number; readonly bowlers: readonly RatedBowler[] }[];
  readonly standings: readonly Standing[];
  readonly divisions: readonly DivisionResult[];
  readonly stages: readonly StageResult[];
  /** Those that were not refunded. */
  readonly paidEntries: number;
  /** The prize fees and the added money. */
  readonly fund: Cents;
  readonly balance: Balance;
}

/** What one bowler or entry is to be paid. */
export interface Payout<Key = string> {
  readonly name: Key;
  readonly prizes: Cents;
  readonly refunds: Cents;
  readonly total: Cents;
  /** A line for each prize or refund. */
  readonly why: readonly string[];
}

export interface TournamentResults {
  /** The lists over all events come last: all-events, its scratch list, and the best games. */
  readonly events: readonly EventResult[];
  readonly payouts: readonly Payout[];
  readonly balance: Balance;
}
