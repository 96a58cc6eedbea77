import type { Rules } from "../../bowling/index.ts";
import type { Fixture } from "../games/events.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";

/** A kind of competition that owns games, such as a league. Games, lanes and bowlers know no more of it than this. */
export interface Owner {
  /** As in a fixture's `owner`. */
  readonly kind: string;
  readonly log: LogKind<unknown, unknown>;
  /** Whether the competition is still there, and counts this game. */
  counts(source: Source, game: GameSnapshot): Promise<boolean>;
  /** Refuses a change to one of its games, or takes it in and restates what it affects. `after` is null for a deletion. */
  followUp(draft: Draft, before: GameSnapshot, after: GameSnapshot | null): Promise<void>;
  /** Starts the game that follows one which has just left its lanes. */
  nextGame(draft: Draft, game: GameSnapshot, makeWay: MakeWay): Promise<GameSnapshot>;
  /** Takes, or refuses, the average that a scorer gives for a substitute. */
  enterAverage(draft: Draft, game: GameSnapshot, bowlerId: number, average: number): Promise<void>;
  bowlerRenamed(draft: Draft, bowlerId: number): Promise<void>;
  /** The competitions of this kind that name a bowler, with the team that they are on. */
  competitionsOf(source: Source, bowlerId: number): Promise<{ id: number; name: string; team: string | null }[]>;
  /** What the competitions of this kind count for a bowler, where the lanes' games do not tell it. */
  typedResults(source: Source, bowlerId: number): Promise<TypedResults>;
  contentsOf(source: Source, id: number): Promise<Contents>;
  /** Just after it has come back from the bin: drops the games that have parted from it, and takes its bowlers' new names. */
  resume(draft: Draft, id: number, games: PartedGames): Promise<void>;
  /** Counts a game that it has dropped again, or refuses because the game no longer fits. */
  takeBack(draft: Draft, game: GameSnapshot, fixture: Fixture, hasSameLineup: boolean): Promise<void>;
}

/** What goes to the bin with a competition, besides its side pots and its keys. */
export interface Contents {
  readonly name: string;
  /** In words. */
  readonly holds: readonly string[];
  readonly otherLogs: readonly { readonly kind: string; readonly id: number }[];
  /** The games that cannot do without it, and so become ordinary games at once. */
  readonly gamesToRelease: ReadonlySet<number>;
}

/** What became of a competition's games while it was in the bin. */
export interface PartedGames {
  readonly deleted: readonly number[];
  readonly changed: readonly number[];
}

/** Clears a lane for a game, or refuses because it is in use. A next game may be on other lanes than the last. */
export type MakeWay = (draft: Draft, lane: number) => Promise<void>;

/** Where in a competition a game was bowled. The games of one round are a series. */
export interface Occasion {
  readonly kind: string;
  readonly id: number;
  readonly name: string;
  readonly round: number;
  readonly game: number;
}

export interface TypedResult {
  readonly rules: Rules;
  readonly date: string;
  /** The date only says when it was typed. */
  readonly isUndated?: boolean;
  readonly total: number;
  /** The lanes' game whose score it stands in place of. */
  readonly gameId: number | null;
  readonly occasion: Occasion;
}

export interface TypedResults {
  readonly results: readonly TypedResult[];
  /** The lanes' games in which the bowler's own line has been typed over. */
  readonly typedOver: readonly number[];
}
