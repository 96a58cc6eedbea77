import Type from "typebox";
import { MAX_GAMES, MAX_SLOTS } from "../../../league/league.ts";
import { MAX_WEEKS } from "../../../league/rules.ts";
import { MAX_TEAMS } from "../../../league/schedule/schedule.ts";
import { Day, Exactly, Id, LaneNumber, LaneTime, List, Name, OrNull } from "../common.ts";
import { Average, BY_NAME_OR_ID, LeagueRules, seasonFacts, WeekNumber } from "./facts.ts";
import { lineFields } from "./sheet.ts";

export const LineupSlots = Type.Integer({
  minimum: 1,
  maximum: MAX_SLOTS,
  description: "How many of a team bowl each game",
});
export const GamesPerNight = Type.Integer({ minimum: 1, maximum: MAX_GAMES });

const Member = Type.Union([Name, Id, Type.Null()], BY_NAME_OR_ID);

const OwnDay = OrNull(Day, { description: "The bowler's own day, if not the team's. Null is the week's night." });

const linesOf = <Bowler extends Type.TSchema>(bowler: Bowler) =>
  List(Exactly({ bowler, ...lineFields, bowledOn: Type.Optional(OwnDay) }), { maxItems: 3 * MAX_SLOTS });

const ByGame = (description: string) => List(OrNull(Type.Integer()), { maxItems: MAX_GAMES, description });

const TeamTotals = Exactly(
  {
    scratch: ByGame("The team's pins in each game, without handicap"),
    handicap: Type.Optional(ByGame("Its handicap in each game. By default, that of its lineup.")),
  },
  { description: "They stand for a game until every slot has its score in it" },
);

export const Lines = linesOf(OrNull(Name));

export const Pairings = List(Exactly({ lane: LaneNumber, teams: List(Id, { minItems: 1, maxItems: 2 }) }), {
  maxItems: MAX_TEAMS,
});

const rosterLimits = {
  minItems: 1,
  maxItems: MAX_SLOTS,
  description: "In lineup order, with any reserves last. Null is a vacancy.",
};

export const Team = Exactly({ name: Name, roster: List(OrNull(Name), rosterLimits) });
export type Team = Type.Static<typeof Team>;

/** A team as a write to a league gives it. */
export const teamFields = { name: Name, roster: List(Member, rosterLimits) };

export const fromWeek = (byDefault: string): Type.TOptional<Type.TInteger> =>
  Type.Optional(
    Type.Integer({ ...WeekNumber, description: `The week from which it holds. By default, ${byDefault}.` }),
  );

export const EnteringAverage = Exactly({ name: Name, enteringAverage: OrNull(Average) });
export type EnteringAverage = Type.Static<typeof EnteringAverage>;

const BowlerWithAverage = Exactly({
  name: Type.Optional(Name),
  bowlerId: Type.Optional(Type.Integer({ ...Id, description: "In place of the name" })),
  enteringAverage: OrNull(Average),
});

export const AverageChange = Exactly(
  { ...BowlerWithAverage.properties, fromWeek: fromWeek("the whole season") },
  { examples: [{ name: "Ann", enteringAverage: 165 }] },
);
export type AverageChange = Type.Static<typeof AverageChange>;

export const TeamChange = Exactly(
  {
    ...teamFields,
    bowlers: Type.Optional(
      List(AverageChange, { maxItems: MAX_SLOTS, description: "Entering averages to set in the same change" }),
    ),
    fromWeek: fromWeek("the first that the team has not begun"),
  },
  { examples: [{ name: "Reds", roster: ["Ann", "Eve"] }] },
);
export type TeamChange = Type.Static<typeof TeamChange>;

export const OtherRosters = List(
  Exactly({
    team: Name,
    fromWeek: WeekNumber,
    toWeek: Type.Optional(WeekNumber),
    roster: OrNull(Team.properties.roster),
  }),
  {
    maxItems: MAX_TEAMS * MAX_WEEKS,
    description: "The weeks in which a team had another roster, or with null was not in the league",
  },
);

export const ShowsForecasts = Type.Boolean({
  description: "Its games show pace and winning chances. A new league's do not.",
});

export const NewLeague = Exactly(
  {
    name: Name,
    rules: Type.Optional(LeagueRules),
    teams: List(Team, { minItems: 2, maxItems: MAX_TEAMS }),
    bowlers: Type.Optional(List(EnteringAverage)),
    weeks: WeekNumber,
    gamesPerNight: Type.Optional(GamesPerNight),
    lineupSize: Type.Optional(LineupSlots),
    startDate: Type.Optional(Day),
    ...LaneTime,
    firstLane: Type.Optional(LaneNumber),
    forecasts: Type.Optional(ShowsForecasts),
    positionRounds: Type.Optional(List(WeekNumber)),
    matches: Type.Optional(
      List(
        Exactly({
          week: WeekNumber,
          sides: List(
            Exactly({
              team: Name,
              lane: LaneNumber,
              lines: Lines,
              bowledOn: Type.Optional(OrNull(Day)),
              totals: Type.Optional(TeamTotals),
            }),
            {
              minItems: 1,
              maxItems: 2,
            },
          ),
        }),
        { description: "The weeks already bowled" },
      ),
    ),
    otherRosters: Type.Optional(OtherRosters),
    ...seasonFacts,
  },
  {
    description: "A bowler is named, and is registered with the house if new",
    examples: [
      {
        name: "Tuesday Doubles",
        teams: [
          { name: "Reds", roster: ["Ann", "Ben"] },
          { name: "Blues", roster: ["Cy", "Dee"] },
        ],
        weeks: 12,
        firstLane: 3,
      },
    ],
  },
);
export type NewLeague = Type.Static<typeof NewLeague>;

export const LeagueChange = Exactly(
  {
    name: Type.Optional(Name),
    ...LaneTime,
    rules: Type.Optional(LeagueRules),
    fromWeek: fromWeek("the whole season"),
    forecasts: Type.Optional(ShowsForecasts),
  },
  { examples: [{ rules: { base: 210, percent: 90 } }] },
);
export type LeagueChange = Type.Static<typeof LeagueChange>;

export const WeekChange = Exactly(
  {
    date: Type.Optional(OrNull(Day)),
    pairings: Type.Optional(OrNull(Pairings, { description: "Null makes it a position round" })),
    playoff: Type.Optional(Type.Boolean({ description: "Its games count for averages, and give no season points" })),
    locked: Type.Optional(
      Type.Boolean({ description: "Its rules, averages and handicaps stand, whatever changes later" }),
    ),
  },
  { examples: [{ date: "2026-03-04" }] },
);
export type WeekChange = Type.Static<typeof WeekChange>;

export const TypedScores = Exactly(
  {
    bowledOn: Type.Optional(
      OrNull(Day, {
        description: "For a pre-bowl or a make-up. Where bowlers are added, those typed before keep their days.",
      }),
    ),
    lines: linesOf(Member),
    totals: Type.Optional(TeamTotals),
  },
  {
    description: "A score here stands in place of the lane's. With no lines, the lanes' stand again.",
    examples: [
      {
        lines: [
          { bowler: "Ann", slot: 1, games: [180, 165, 201] },
          { bowler: "Ben", slot: 2, games: [150, 172, "absent"] },
        ],
      },
    ],
  },
);
export type TypedScores = Type.Static<typeof TypedScores>;

export const NightOpening = Exactly(
  {
    team: Type.Optional(Type.Integer({ ...Id, description: "Open only this team's match" })),
    lane: Type.Optional(
      Type.Integer({ ...LaneNumber, description: "With `team`: on this lane's pair, not the scheduled one" }),
    ),
  },
  { examples: [{}] },
);
export type NightOpening = Type.Static<typeof NightOpening>;

export const Attendance = Exactly(
  {
    status: Type.Enum(["present", "absent", "vacant", "late", "injured"]),
    missedFrames: Type.Optional(Type.Integer({ minimum: 1, maximum: 9, description: "For a late bowler" })),
    substitute: Type.Optional(BowlerWithAverage),
  },
  { examples: [{ status: "absent" }] },
);
export type Attendance = Type.Static<typeof Attendance>;

export const LeagueVersion = Type.Object(
  { id: Id, version: Type.Integer(), etag: Type.String() },
  { title: "LeagueVersion", description: "The league's version after the change" },
);
export type LeagueVersion = Type.Static<typeof LeagueVersion>;
