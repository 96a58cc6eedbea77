import Type from "typebox";
import { AWARD_KINDS, type Award, MAX_AWARD_MARK } from "../../../league/honours/awards.ts";
import { Day, Exactly, Id, LaneNumber, List, OrNull } from "../common.ts";

// What a league's secretary hands out.

const Whole = Type.Integer();
const Points = Type.Number();
const Named = Type.Object({ id: Id, name: Type.String() });
const league = Type.String({ description: "The league's name" });
const throughWeek = Type.Integer({ description: "The last week that is counted, which is the sheet's" });
const night = { week: Whole, date: OrNull(Day), playoff: Type.Boolean() };

const Scores = List(OrNull(Type.Object({ kind: Type.Enum(["bowled", "absent", "vacant", "partial"]), pins: Whole })), {
  description: "What each game counts for, without handicap",
});

const teamTotals = {
  totals: List(OrNull(Whole), { description: "Each game with handicap, or null until it is bowled" }),
  forfeited: List(Whole, { description: "The numbers of the games forfeited" }),
};

export const LeagueSchedule = Type.Object(
  {
    league,
    teams: List(
      Type.Object({
        ...Named.properties,
        division: OrNull(Type.String()),
        firstWeek: OrNull(Whole),
        droppedFrom: OrNull(Whole),
      }),
    ),
    weeks: List(
      Type.Object({
        ...night,
        postponed: Type.Boolean(),
        matches: OrNull(List(Type.Object({ lane: LaneNumber, teams: List(Named) })), {
          description: "Null for a position round that is not yet drawn",
        }),
      }),
    ),
    startWeek: Type.Integer({ description: "The last week that the starting figures cover, or 0" }),
    holidays: List(Day),
    nextWeek: OrNull(Whole),
  },
  { title: "LeagueSchedule", description: "Every night of a season" },
);
export type LeagueSchedule = Type.Static<typeof LeagueSchedule>;

const RecapSide = Type.Object({
  team: Named,
  lane: Whole,
  lines: List(
    Type.Object({
      slot: OrNull(Whole, { description: "Null for a reserve" }),
      bowler: OrNull(Named),
      substitute: Type.Boolean(),
      average: OrNull(Whole),
      handicap: OrNull(Whole),
      games: Scores,
      points: OrNull(Points, { description: "Won slot against slot. Null until the match is complete." }),
    }),
  ),
  handicap: OrNull(Whole, { description: "What the lineup gets in a game. Null while a bowler has no average." }),
  scratch: List(OrNull(Whole)),
  ...teamTotals,
  points: OrNull(Points),
});

export const Recaps = Type.Object(
  {
    league,
    ...night,
    weeks: Type.Integer({ description: "How many the season has" }),
    startWeek: Type.Integer({ description: "The weeks up to this one were bowled elsewhere" }),
    gamesPerNight: Whole,
    hasHandicap: Type.Boolean(),
    hasMatchPoints: Type.Boolean({ description: "Whether points are won slot against slot" }),
    matches: List(Type.Object({ lane: LaneNumber, sides: List(RecapSide) })),
  },
  { title: "Recaps", description: "A night's lineups, pair by pair, with any scores so far" },
);
export type Recaps = Type.Static<typeof Recaps>;

const Adjustment = Type.Object({ points: Points, lost: Points, note: Type.String() });

export const TeamSeason = Type.Object(
  {
    league,
    team: Named,
    division: OrNull(Type.String()),
    droppedFrom: OrNull(Whole),
    throughWeek,
    roster: List(
      Type.Object({ bowler: OrNull(Named), reserve: Type.Boolean(), average: OrNull(Whole), games: Whole }),
      { description: "In lineup order. A vacancy has no bowler." },
    ),
    start: OrNull(Type.Object({ week: Whole, won: Points, lost: Points }), { description: "Its starting figures" }),
    weeks: List(
      Type.Object({
        ...night,
        lane: OrNull(Whole),
        opponent: OrNull(Named, { description: "Null for a bye, which has a lane, or for a week without a match" }),
        positionRound: Type.Boolean({ description: "The week is not yet drawn" }),
        result: OrNull(Type.Object({ ...teamTotals, series: Whole, points: Points })),
        adjustment: OrNull(Adjustment),
        standing: OrNull(Type.Object({ place: Whole, won: Points, lost: Points }), {
          description: "After the week, in its segment and division",
        }),
      }),
    ),
  },
  { title: "TeamSeason", description: "A team's season, week by week" },
);
export type TeamSeason = Type.Static<typeof TeamSeason>;

export const BowlerSeason = Type.Object(
  {
    league,
    bowler: Named,
    team: OrNull(Named),
    category: OrNull(Type.String()),
    enteringAverage: OrNull(Whole),
    throughWeek,
    start: OrNull(Type.Object({ week: Whole, games: Whole, pins: Whole }), { description: "The starting figures" }),
    weeks: List(
      Type.Object({
        ...night,
        team: Named,
        substitute: Type.Boolean(),
        average: OrNull(Whole, { description: "What the night was bowled off" }),
        handicap: OrNull(Whole),
        games: Scores,
        toDate: Type.Object({ games: Whole, pins: Whole }),
      }),
    ),
  },
  { title: "BowlerSeason", description: "A bowler's season in one league, week by week" },
);
export type BowlerSeason = Type.Static<typeof BowlerSeason>;

export const FinalAverages = Type.Object(
  {
    league,
    throughWeek,
    date: OrNull(Day),
    final: Type.Boolean({ description: "Every week has been bowled" }),
    officialGames: Type.Integer({ description: "How many games make an average official" }),
    bowlers: List(
      Type.Object({
        ...Named.properties,
        team: OrNull(Named),
        category: OrNull(Type.String()),
        games: Whole,
        pins: Whole,
        average: Type.Integer({ description: "Pins over games, without the fraction" }),
        official: Type.Boolean(),
        highGame: OrNull(Whole),
        highSeries: OrNull(Whole),
      }),
    ),
  },
  { title: "FinalAverages", description: "The true average of everybody who has bowled, by name" },
);
export type FinalAverages = Type.Static<typeof FinalAverages>;

const AwardFigure = Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_AWARD_MARK }));

export const AwardRule = Type.Unsafe<Award>(
  Exactly({ kind: Type.Enum(AWARD_KINDS), mark: AwardFigure, maxAverage: AwardFigure }),
);

export const Awards = Type.Object(
  {
    league,
    throughWeek,
    offered: List(AwardRule),
    earned: List(
      Type.Object({
        award: AwardRule,
        name: Type.String({ description: "The award in words" }),
        week: Whole,
        date: OrNull(Day),
        bowler: Named,
        team: Named,
        game: OrNull(Whole, { description: "Which game of the night it was, or null for a series" }),
        gameId: OrNull(Id, { description: "The game on the lanes, if it was bowled there" }),
        score: OrNull(Whole),
        average: OrNull(Whole),
      }),
    ),
    cutShort: Type.Boolean({ description: "More have been earned than the list can hold" }),
  },
  { title: "Awards", description: "The awards that a league's bowlers have earned" },
);
export type Awards = Type.Static<typeof Awards>;
