import Type from "typebox";
import { MAX_CARRIED_GAMES, MAX_POINTS } from "../../league/checks.ts";
import { MAX_AWARDS } from "../../league/honours/awards.ts";
import type { LeagueRules as Rules } from "../../league/index.ts";
import {
  CHOICE_RULES,
  FLAG_RULES,
  MAX_CATEGORY_BASES,
  MAX_RANK_PLACES,
  MAX_WEEKS,
  NUMERIC_RULES,
} from "../../league/rules.ts";
import { MAX_TEAMS } from "../../league/schedule/schedule.ts";
import { MAX_LEAGUE_BOWLERS } from "../limits.ts";
import { Day, Rules as Discipline, Exactly, Id, List, Name, OrNull } from "./common.ts";
import { AwardRule } from "./handouts.ts";

// A league's rules, and what is known of its season besides the scores.

export const WeekNumber = Type.Integer({ minimum: 1, maximum: MAX_WEEKS });
export const Average = Type.Integer({ minimum: 0, maximum: 450 });

const numericRules = NUMERIC_RULES.map(({ name, label, least = 0, most, unset }) => {
  const number = Type.Integer({ minimum: least, maximum: most, description: label });
  return [name, Type.Optional(unset ? OrNull(number, { description: `Null for ${unset}` }) : number)];
});

export const LeagueRules = Type.Unsafe<Partial<Rules>>(
  Exactly({
    ...Object.fromEntries(numericRules),
    discipline: Type.Optional(Discipline),
    ...Object.fromEntries(
      FLAG_RULES.map(({ name, label }) => [name, Type.Optional(Type.Boolean({ description: label }))]),
    ),
    ...Object.fromEntries(
      CHOICE_RULES.map(({ name, choices }) => [name, Type.Optional(Type.Enum([...choices] as string[]))]),
    ),
    rankPoints: Type.Optional(List(Type.Number({ minimum: 0, maximum: 1000 }), { maxItems: MAX_RANK_PLACES })),
    categoryBases: Type.Optional(List(Exactly({ category: Name, base: Average }), { maxItems: MAX_CATEGORY_BASES })),
    awards: Type.Optional(
      OrNull(List(AwardRule, { maxItems: MAX_AWARDS }), { description: "Null for the usual ones" }),
    ),
    segmentStarts: Type.Optional(List(WeekNumber, { maxItems: MAX_WEEKS })),
  }),
);

const { Optional } = Type;
const Count = Type.Integer({ minimum: 0 });
const Points = Type.Number({ minimum: 0, maximum: MAX_POINTS, description: "Whole or half points" });
const PointsChange = Type.Number({ minimum: -MAX_POINTS, maximum: MAX_POINTS, description: "Whole or half points" });

const BowlerStart = Exactly({
  name: Name,
  games: Count,
  pins: Count,
  scores: Optional(List(Count, { maxItems: MAX_CARRIED_GAMES, description: "The latest games, oldest first" })),
  points: Optional(Points),
});

const TeamStart = Exactly({
  name: Name,
  won: Points,
  lost: Points,
  unearned: Optional(Points),
  pins: Optional(Count),
  scratchPins: Optional(Count),
});

export const Start = Exactly(
  {
    week: Optional(
      Type.Integer({
        minimum: 0,
        maximum: MAX_WEEKS,
        description: "The week that they stand after. By default, the one before the first that has scores.",
      }),
    ),
    bowlers: Optional(List(BowlerStart, { maxItems: MAX_LEAGUE_BOWLERS })),
    teams: Optional(List(TeamStart, { maxItems: MAX_TEAMS })),
  },
  {
    description: "Starting figures, from the last sheet of another program",
    examples: [
      { week: 3, bowlers: [{ name: "Ann", games: 9, pins: 1347 }], teams: [{ name: "Reds", won: 8, lost: 4 }] },
    ],
  },
);
export type Start = Type.Static<typeof Start>;

export const PointsAdjustment = Exactly(
  { points: PointsChange, lost: Optional(PointsChange), note: Name },
  {
    description: "It replaces the team's adjustment in that week. One of no points takes it away.",
    examples: [{ points: -2, lost: 2, note: "Ineligible substitute" }],
  },
);
export type PointsAdjustment = Type.Static<typeof PointsAdjustment>;

const Categories = List(Exactly({ bowler: Name, category: OrNull(Name) }), { maxItems: MAX_LEAGUE_BOWLERS });

export const GroupsChange = Exactly(
  {
    divisions: Optional(List(Exactly({ team: Id, division: OrNull(Name) }), { maxItems: MAX_TEAMS })),
    categories: Optional(Categories),
  },
  {
    description: "Teams and bowlers that are not named stay where they are",
    examples: [{ divisions: [{ team: 1, division: "East" }], categories: [{ bowler: "Ann", category: "Women" }] }],
  },
);
export type GroupsChange = Type.Static<typeof GroupsChange>;

/** These are as `leagueSheet` takes them. A new league and a rules file may have them too. */
export const seasonFacts = {
  start: Optional(Start),
  ruleChanges: Optional(List(Exactly({ fromWeek: WeekNumber, rules: LeagueRules }), { maxItems: MAX_WEEKS })),
  averageChanges: Optional(
    List(Exactly({ fromWeek: WeekNumber, name: Name, enteringAverage: OrNull(Average) }), {
      maxItems: MAX_LEAGUE_BOWLERS,
    }),
  ),
  adjustments: Optional(
    List(Exactly({ week: WeekNumber, team: Name, ...PointsAdjustment.properties }), {
      maxItems: MAX_WEEKS * MAX_TEAMS,
    }),
  ),
  playoffWeeks: Optional(List(WeekNumber, { maxItems: MAX_WEEKS })),
  divisions: Optional(List(Exactly({ team: Name, division: OrNull(Name) }), { maxItems: MAX_TEAMS })),
  categories: Optional(Categories),
  dates: Optional(
    List(Exactly({ week: WeekNumber, date: OrNull(Day), postponed: Optional(Type.Boolean()) }), {
      maxItems: MAX_WEEKS,
    }),
  ),
  locks: Optional(List(Exactly({ week: WeekNumber, bowler: Name, average: Average, handicap: Type.Integer() }))),
};
