import type { GivenEvent, GivenRules, ListKind } from "./rules.ts";

/** A game's pins, or null while it is still to come. An absentee scores nothing, and gets no handicap. */
export type Score = number | "absent" | null;

/** Bowlers are told apart by their names. */
export interface Bowler {
  readonly name: string;
  /** A bowler without one has no handicap. */
  readonly average?: number | null | undefined;
  /** The lists over all events that the bowler has chosen to enter. Saying so in one entry is enough. */
  readonly optsInto?: readonly ListKind[] | undefined;
  /** For each game. It takes the place of the one that the average would give. */
  readonly handicap?: number | null | undefined;
}

/** One bowler, pair or team in one event. The same bowlers entered again are a re-entry. */
export interface Entry {
  readonly id: number;
  /** By default, the names of its bowlers. */
  readonly name?: string | null | undefined;
  readonly bowlers: readonly Bowler[];
  readonly category?: string | null | undefined;
  /** The stage, from 1, in which it withdrew or failed to come. It keeps its pins, and goes no further. */
  readonly withdrewIn?: number | null | undefined;
  readonly refunded?: boolean | undefined;
}

/** What one entry bowled in qualifying, or in one match. */
export interface Series {
  readonly entry: number;
  readonly match?: number | null | undefined;
  /** A row of games for each bowler, or one row for a Baker team. */
  readonly games: readonly (readonly Score[])[];
}

/** Who met in a match. It stands, whatever is later corrected in the matches before it. */
export interface Meeting {
  readonly match: number;
  readonly entries: readonly number[];
}

export interface RollOff {
  /** Without one, it is for a place in the stage's standings. */
  readonly match?: number | null | undefined;
  /** The tied game of that match, from 1. Without one, it is for the whole match. */
  readonly game?: number | null | undefined;
  /** The scores as they count, with any handicap. */
  readonly scores: readonly { readonly entry: number; readonly score: number }[];
}

/** A flag that the director has let stand, as it was then. */
export interface AcceptedFlag {
  readonly match: number | null;
  readonly instead: readonly number[];
  /** The entries of its ties. */
  readonly tied: readonly number[];
}

/** What has happened in one stage. */
export interface StageRecord {
  /** Who was sent into it, from the top seed down. It stands, whatever is later corrected in the stage before. */
  readonly field?: readonly number[] | null | undefined;
  readonly series?: readonly Series[] | undefined;
  readonly meetings?: readonly Meeting[] | undefined;
  readonly rollOffs?: readonly RollOff[] | undefined;
  /** Where this list is kept, the event is not decided while the stage has a flag that is not in it. */
  readonly acceptedFlags?: readonly AcceptedFlag[] | undefined;
}

export interface TournamentEvent {
  readonly rules: GivenEvent;
  readonly entries: readonly Entry[];
  readonly stages?: readonly StageRecord[] | undefined;
}

export interface Tournament {
  readonly rules?: GivenRules | undefined;
  readonly events: readonly TournamentEvent[];
}
