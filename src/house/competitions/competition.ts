import type { Rules } from "../../bowling/index.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import type { Fixture } from "../games/events.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Snapshot, Source } from "../ledger/log.ts";
import type { MergeEvent, MergingLog } from "./merges.ts";
import type { Rounds } from "./rounds.ts";

/** A kind of competition, such as a league. Games, pots, bowlers, keys, the bin and the socket know no more of it than this. */
export interface Competition<State = { readonly name: string }> {
  /** Its name is the `kind` in a game's fixture, a key and the bin. */
  readonly log: MergingLog<State>;
  /** Other logs that one may have under its own id. They follow it through merges and into the bin. */
  readonly otherLogs: readonly MergingLog[];
  /** Refuses an id that the house does not have. */
  find(source: Source, id: number): Promise<Snapshot<State>>;

  readonly games: {
    /** Whether the competition is still there, and counts this game. */
    counts(source: Source, game: GameSnapshot): Promise<boolean>;
    /** Refuses a change to one of its games, or takes it in and restates what it affects. `after` is null for a deletion. */
    followUp(draft: Draft, before: GameSnapshot, after: GameSnapshot | null): Promise<void>;
    /** Starts the game that follows one which has just left its lanes. */
    nextGame(draft: Draft, game: GameSnapshot, makeWay: MakeWay): Promise<GameSnapshot>;
    /** Takes, or refuses, the average that a scorer gives for a substitute. */
    enterAverage(draft: Draft, game: GameSnapshot, bowlerId: number, average: number): Promise<void>;
    settingOf(source: Source, game: GameSnapshot): Promise<Setting>;
    earlierGamesOf(source: Source, game: GameSnapshot): Promise<EarlierGames>;
  };

  readonly bowlers: {
    followRename(draft: Draft, bowlerId: number): Promise<void>;
    /** Refuses a merge that its log has just taken in, or brings its games into line. */
    followMerge(draft: Draft, before: Snapshot<State>, after: Snapshot<State>, event: MergeEvent): Promise<void>;
    /** The competitions of this kind that name a bowler. */
    competitionsOf(source: Source, bowlerId: number): Promise<Membership[]>;
    /** What the competitions of this kind count for a bowler, where the lanes' games do not tell it. */
    typedResults(source: Source, bowlerId: number): Promise<TypedResults>;
    /** Names the round of an occasion, as in "week 3". */
    roundInWords(round: number): string;
  };

  roundsOf(source: Source, id: number): Promise<Rounds>;

  readonly live: {
    /** The topic of all the competitions of this kind. */
    readonly list: Extract<LiveMessage, { type: "list" }>["list"];
    readonly topics: readonly LiveTopic[];
  };

  readonly bin: {
    contentsOf(source: Source, id: number): Promise<Contents>;
    /** Just after it has come back: drops the games that have parted from it, and takes its bowlers' new names. */
    resume(draft: Draft, id: number, games: PartedGames): Promise<void>;
    /** Counts a game that it has dropped again, or refuses because the game no longer fits. */
    takeBack(draft: Draft, game: GameSnapshot, fixture: Fixture, hasSameLineup: boolean): Promise<void>;
  };
}

/** Something of one competition that a screen may follow, as `NAME=ID`. */
export interface LiveTopic {
  readonly name: string;
  /** The kinds of log whose changes outdate it. */
  readonly restsOn: readonly { readonly name: string }[];
  /** Tells its followers to read again. */
  notice(id: number): LiveMessage;
  readonly takesSeveralIds?: true;
  /** Only the competition's own key and the desk's may follow it. */
  readonly isPrivate?: true;
}

/** What a competition knows that bears on a game's forecast. */
export interface Setting {
  averageOf(bowlerId: number): number | null;
  readonly night: ForecastBasis["night"];
}

/** A score with handicap for each game of a series before one, or null where there is none. */
export interface EarlierGames {
  ofLine(player: Player): (number | null)[];
  ofTeam(members: readonly [Player, ...Player[]]): (number | null)[];
}

export interface Membership {
  readonly id: number;
  readonly name: string;
  readonly team: string | null;
}

/** What goes to the bin with a competition, besides its side pots and its keys. */
export interface Contents {
  /** In words. */
  readonly holds: readonly string[];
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
