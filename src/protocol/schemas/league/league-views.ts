import Type from "typebox";
import type { LeagueRules as Rules } from "../../../league/index.ts";
import type { NextNight } from "../../../league/sheet.ts";
import { Day, Id, LaneNumber, List, OrNull } from "../common.ts";
import { Masthead } from "../publishing.ts";
import { LeagueRules, PointsAdjustment, Start, WeekNumber } from "./facts.ts";
import {
  EnteringAverage,
  GamesPerNight,
  LeagueVersion,
  Lines,
  LineupSlots,
  Pairings,
  ShowsForecasts,
  Team,
  TypedScores,
} from "./leagues.ts";
import { lineFields, NamedMatch, NamedSheet, Score } from "./sheet.ts";

const weekFields = {
  id: Id,
  week: WeekNumber,
  date: OrNull(Day),
  postponed: Type.Boolean({ description: "It has a date of its own, which stays when other nights move" }),
  lineupSize: LineupSlots,
  locked: Type.Boolean(),
  playoff: Type.Boolean(),
  adjustments: List(Type.Object({ team: Id, ...PointsAdjustment.properties })),
  begun: Type.Boolean({ description: "It has a game or a score" }),
};

const LeagueTeam = Type.Object(
  {
    id: Type.Integer({ ...Id, description: "Paths and pairings know the team by it" }),
    ...Team.properties,
    division: OrNull(Type.String()),
    firstWeek: OrNull(WeekNumber, { description: "The week in which it joined" }),
    droppedFrom: OrNull(Type.Integer(), { description: "The week from which it has been dropped" }),
    rosterChangesFrom: OrNull(WeekNumber, { description: "The first week that it has not begun" }),
  },
  { description: "A team, with its latest roster" },
);

export const League = Type.Object(
  {
    ...LeagueVersion.properties,
    name: Type.String(),
    rules: Type.Unsafe<Rules>(LeagueRules),
    gamesPerNight: GamesPerNight,
    time: OrNull(Type.String()),
    minutes: OrNull(Type.Integer()),
    teams: List(LeagueTeam),
    lineupSize: LineupSlots,
    holidays: List(Day),
    forecasts: ShowsForecasts,
    latestWeek: Type.Integer({ description: "The last week that is under way, or 0" }),
    bowlers: List(Type.Object({ id: Id, ...EnteringAverage.properties, category: OrNull(Type.String()) })),
    start: OrNull(Start),
    ruleChanges: List(Type.Object({ fromWeek: WeekNumber, rules: LeagueRules }), {
      description: "What differs from the week before. `rules` has them all as they are in the end.",
    }),
    weeks: List(
      Type.Object({
        ...weekFields,
        pairings: OrNull(Pairings, { description: "Null for a position round that is not yet drawn" }),
      }),
    ),
  },
  { title: "League", description: "A league's rules, teams and schedule" },
);
export type League = Type.Static<typeof League>;

export const Leagues = Type.Object(
  { leagues: Type.Array(Type.Object({ id: Id, name: Type.String() })), next: OrNull(Id) },
  { title: "Leagues", description: "Leagues, the newest first" },
);
export type Leagues = Type.Static<typeof Leagues>;

const RatedLine = Type.Object({
  bowler: OrNull(Type.String()),
  slot: lineFields.slot,
  average: OrNull(Type.Integer()),
  handicap: OrNull(Type.Integer()),
});

export const LeagueWeek = Type.Object(
  {
    ...weekFields,
    etag: Type.String(),
    pairings: Pairings,
    rosters: List(
      Type.Object({ team: Id, roster: Team.properties.roster, forMakeUp: Type.Optional(Team.properties.roster) }),
      {
        description: "As they are in this week. `forMakeUp` is a later roster, which is to make up the team's match.",
      },
    ),
    lineups: List(Type.Object({ team: Id, lines: List(RatedLine) }), {
      description: "Who bowls, and off what, as the lanes and the recap have it",
    }),
    awaited: List(Type.Object({ team: Id, games: List(Type.Integer()) }), {
      description: "The teams whose scores are not all in, with the games that they lack. A complete week has none.",
    }),
    results: List(NamedMatch),
    games: List(Type.Object({ team: Id, number: Type.Integer(), gameId: Id, begun: Type.Boolean() }), {
      description: "The lanes' games, under their match's first team",
    }),
    typed: List(Type.Object({ team: Id, ...TypedScores.properties, lines: Lines })),
  },
  { title: "LeagueWeek", description: "One week, and where its scores come from" },
);
export type LeagueWeek = Type.Static<typeof LeagueWeek>;

const CountedSlot = Type.Object({
  slot: lineFields.slot,
  bowlerId: OrNull(Id),
  name: OrNull(Type.String()),
  score: OrNull(Type.Integer(), { description: "Without handicap. Null while it is being bowled." }),
  handicap: Type.Integer(),
  typed: Type.Boolean({ description: "The score was typed, and stands in place of the lane's" }),
  onLane: Score,
});

export const CountedGame = Type.Object(
  {
    gameId: Id,
    week: WeekNumber,
    matchId: Id,
    number: Type.Integer({ description: "Which game of the night it is" }),
    sides: List(
      Type.Object({
        teamId: Id,
        name: Type.String(),
        total: OrNull(Type.Integer(), { description: "With handicap, once every slot has its score" }),
        forfeited: Type.Boolean(),
        games: List(OrNull(Type.Integer()), { description: "The team's total in each game of the night" }),
        points: Type.Number({ description: "Won in the match so far" }),
        slots: List(CountedSlot),
      }),
    ),
  },
  { title: "CountedGame", description: "What a league counts today for one of its lanes' games" },
);
export type CountedGame = Type.Static<typeof CountedGame>;

export const WeeklySheet = Type.Object(
  {
    name: Type.String(),
    date: OrNull(Day),
    masthead: Masthead,
    latestWeek: Type.Integer({ description: "The last week that is under way. Pre-bowls do not move it." }),
    firstWeek: Type.Integer({ description: "The first week that has a sheet. Earlier ones were bowled elsewhere." }),
    sheet: Type.Unsafe<NamedSheet>({ ...NamedSheet, description: "Its matches are only this week's" }),
    rosters: List(
      Type.Object({
        team: Type.String(),
        bowlers: List(OrNull(Type.String())),
        reserves: List(Type.String()),
        joining: Type.Optional(List(Type.String(), { description: "New bowlers who are on it from the next night" })),
      }),
      {
        description: "In lineup order. Null is a vacancy.",
      },
    ),
    next: OrNull(
      Type.Unsafe<NextNight>(
        Type.Object({
          week: WeekNumber,
          date: OrNull(Day),
          matches: List(Type.Object({ lane: LaneNumber, teams: List(Type.String()) })),
        }),
      ),
    ),
  },
  { title: "WeeklySheet", description: "The standings sheet after a week" },
);
export type WeeklySheet = Type.Static<typeof WeeklySheet>;
