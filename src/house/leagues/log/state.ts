import type { Layout } from "../../../files/tables/remembered.ts";
import type { HeldRating } from "../../../league/averages.ts";
import type { LeagueRules, Pairing, Score, TeamTotals } from "../../../league/index.ts";
import type { Carried } from "../../../league/league.ts";
import { HouseError } from "../../errors.ts";
import type { Snapshot } from "../../ledger/log.ts";

/** Who belongs to a team, by bowler id in lineup order and with any reserves last. Null is a vacancy. */
export type Roster = readonly (number | null)[];

/** What can change from a given week on. */
export interface InForce {
  readonly rules: LeagueRules;
  /** By team. A team is in the league for as long as it has one. */
  readonly rosters: ReadonlyMap<number, Roster>;
  /** How many of a team bowl each game. */
  readonly lineupSize: number;
  /** By bowler. */
  readonly enteringAverages: ReadonlyMap<number, number | null>;
  /** By bowler. */
  readonly categories: ReadonlyMap<number, string>;
}

export interface Team {
  readonly id: number;
  readonly name: string;
}

/** Who has a slot in one game, and their score once it is known. */
export interface SlotScore {
  readonly bowlerId: number | null;
  readonly score: Score | null;
}

/** A game on the lanes, as it last reported. Its balls are in its own log. */
export interface LaneGame {
  readonly gameId: number;
  /** Which game of the night it is. */
  readonly number: number;
  /** The day on which it was opened. */
  readonly day?: string | undefined;
  /** Its week's date on that day. */
  readonly dueOn: string | null;
  /** No ball has been bowled in it. */
  readonly isIdle: boolean;
  /** For each team of the match, its slots in order. */
  readonly sides: readonly (readonly SlotScore[])[];
}

export interface ScheduledMatch extends Pairing {
  readonly id: number;
  readonly games: readonly LaneGame[];
}

export interface TypedLine {
  readonly bowlerId: number | null;
  readonly slot: number;
  readonly games: readonly (Score | null)[];
  /** Its own day, where that is not the team's. Null is the week's night. */
  readonly bowledOn?: string | null | undefined;
}

export interface TypedNight {
  readonly bowledOn: string | null;
  /** Its week's date when it was last typed. */
  readonly dueOn: string | null;
  /** When it was first typed. */
  readonly typedAt: number;
  readonly lines: readonly TypedLine[];
  readonly totals?: TeamTotals | undefined;
}

export type TypedScores = Pick<TypedNight, "bowledOn" | "lines" | "totals">;

/** A file whose scores went into a week. */
export interface NightImport {
  readonly id: number;
  readonly fileName: string | null;
  readonly at: number;
  /** It caused a position round to be drawn. */
  readonly drew: boolean;
  readonly nights: readonly { readonly team: number; readonly before: TypedScores; readonly after: TypedScores }[];
}

/** What a league has learnt of the files that it is given. */
export interface Importing {
  readonly lastId: number;
  /** The newest first. */
  readonly layouts: readonly Layout[];
  /** By a file's spelling. */
  readonly bowlers: ReadonlyMap<string, number>;
  readonly teams: ReadonlyMap<string, number>;
}

/** Everything that a week was scored with. */
export interface Lock {
  readonly rules: LeagueRules;
  readonly ratings: ReadonlyMap<number, HeldRating>;
}

export interface Week extends InForce {
  readonly id: number;
  /** Its place in the season, from 1. */
  readonly number: number;
  readonly date: string | null;
  /** The night has a date of its own, outside the run of the others. */
  readonly isPostponed: boolean;
  /** Null for a position round that is not yet drawn. */
  readonly matches: readonly ScheduledMatch[] | null;
  /** Its matches are those of a position round, as they were drawn. */
  readonly isDrawn: boolean;
  /** By team: who is to make up a match that later nights have passed by. The week's dues and sheet keep its own roster. */
  readonly makeUpRosters: ReadonlyMap<number, Roster>;
  /** By team. */
  readonly typed: ReadonlyMap<number, TypedNight>;
  readonly imports: readonly NightImport[];
  readonly lock: Lock | null;
  readonly playoff: boolean;
  /** By team. */
  readonly adjustments: ReadonlyMap<number, { readonly points: number; readonly lost: number; readonly note: string }>;
}

export interface StoredMasthead {
  readonly house: string;
  readonly sanction: string;
  readonly officers: readonly { readonly title: string; readonly name: string }[];
  /** By the id of a week. That of the sheet before the first is under 0. */
  readonly messages: ReadonlyMap<number, string>;
}

/** Its own rules, rosters and averages are the latest. Each week has those that hold for it. */
export interface LeagueState extends InForce {
  readonly name: string;
  /** Release 2 had not finished storing it. */
  readonly unseen: boolean;
  readonly gamesPerNight: number;
  readonly firstLane: number;
  /** When its nights start by the house's clocks, and how long they hold their lanes. It has both or neither. */
  readonly time: string | null;
  readonly minutes: number | null;
  /** Those that have been dropped too. */
  readonly teams: readonly Team[];
  readonly weeks: readonly Week[];
  /** In the order of the season, with those that have been removed. */
  readonly weekIdsEver: readonly number[];
  readonly start: Carried<number>;
  /** By team. */
  readonly divisions: ReadonlyMap<number, string>;
  /** The dates that the season skips, in order. */
  readonly holidays: readonly string[];
  readonly masthead: StoredMasthead;
  /** Its games show pace and winning chances, unless a lane switches them off. */
  readonly forecasts: boolean;
  /** Every bowler that the league has ever named. */
  readonly bowlers: ReadonlySet<number>;
  /** For each bowler whose average a scorer gave, the week in which that was. */
  readonly averagesFromLanes: ReadonlyMap<number, number>;
  /** The week of each game that is on a lane. */
  readonly onLanes: ReadonlyMap<number, number>;
  /** By game: where each that was deleted or released stood, so that it can be taken back. */
  readonly droppedGames: ReadonlyMap<number, Pick<ScheduledMatch, "teams"> & Pick<LaneGame, "number" | "day">>;
  readonly importing: Importing;
  readonly lastOpenedWeek: number | null;
  readonly lastMatchId: number;
  readonly lastWeekId: number;
  readonly lastEdit: { readonly version: number; readonly changedAt: number };
}

export type LeagueSnapshot = Snapshot<LeagueState>;

export function weekNumbered({ weeks }: LeagueState, number: number): Week {
  const week = weeks[number - 1];
  if (!week) throw new HouseError("week-not-found", `There is no week ${number}. The season has ${weeks.length}.`);
  return week;
}

/** What a sheet's message and mail are kept under: the id of its week, or 0 for the sheet before the first. */
export const weekIdOfSheet = (state: LeagueState, number: number): number =>
  number === 0 ? 0 : weekNumbered(state, number).id;

export function findWeek({ weeks }: LeagueState, id: number): Week {
  const week = weeks.find((week) => week.id === id);
  if (!week) throw new HouseError("week-not-found", "That week is no longer in the season.");
  return week;
}

/** A week's number or, if it has been removed, the number of the week that followed it. */
export function numberOrNextOf({ weeks, weekIdsEver }: LeagueState, id: number): number {
  const earlier = new Set(weekIdsEver.slice(0, weekIdsEver.indexOf(id)));
  return weeks.filter((week) => earlier.has(week.id)).length + 1;
}

export function findTeam({ teams }: LeagueState, id: number): Team {
  const team = teams.find((team) => team.id === id);
  if (!team) throw new HouseError("team-not-found", `There is no team ${id}. The league has ${teams.length}.`);
  return team;
}

export const rosterOf = ({ rosters }: InForce, teamId: number): Roster => rosters.get(teamId) ?? [];

/** Who belongs to a team on the day on which it bowls a week. */
export const rosterOnNight = (week: Week, teamId: number): Roster =>
  week.makeUpRosters.get(teamId) ?? rosterOf(week, teamId);

/** That roster without its reserves. `startersOf` says who has each slot on the night. */
export const lineupOf = (week: Week, teamId: number): Roster => rosterOnNight(week, teamId).slice(0, week.lineupSize);

/** Of a team that has been dropped, it is the last that it had. */
export function latestRosterOf(state: LeagueState, teamId: number): Roster {
  const holder = [...state.weeks, state].findLast(({ rosters }) => rosters.has(teamId));
  return holder ? rosterOf(holder, teamId) : [null];
}

/** Everybody who is on a roster in some week, or on the latest. */
export function everyMemberOf(state: LeagueState): Set<number> {
  const members = new Set<number>();
  for (const rosters of new Set([...state.weeks, state].map((holder) => holder.rosters)))
    for (const roster of rosters.values()) for (const id of roster) if (id !== null) members.add(id);
  return members;
}

export const matchesIn = (week: Week): readonly ScheduledMatch[] => week.matches ?? [];

export function matchOfTeam(week: Week, teamId: number): ScheduledMatch | undefined {
  return matchesIn(week).find(({ teams }) => teams.includes(teamId));
}

export const pairingOf = ({ lane, teams }: Pairing): Pairing => ({ lane, teams });

/** Null for a position round that is not yet drawn. */
export const pairingsOf = (week: Week): Pairing[] | null => week.matches?.map(pairingOf) ?? null;

export interface PlacedGame {
  readonly week: Week;
  readonly match: ScheduledMatch;
  readonly game: LaneGame;
}

export function laneGamesIn(week: Week): PlacedGame[] {
  return matchesIn(week).flatMap((match) => match.games.map((game) => ({ week, match, game })));
}

export function placeOfGame({ weeks }: LeagueState, weekId: number, gameId: number): PlacedGame | undefined {
  const week = weeks.find(({ id }) => id === weekId);
  return week && laneGamesIn(week).find(({ game }) => game.gameId === gameId);
}

/** What holds in a week or, without one, the latest. */
export const inForceIn = (state: LeagueState, weekId: number | null | undefined): InForce =>
  weekId ? findWeek(state, weekId) : state;
