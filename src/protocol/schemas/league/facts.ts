import Type from "typebox";
import { MAX_CARRIED_GAMES, MAX_POINTS } from "../../../league/checks.ts";
import type { LeagueRules as Rules } from "../../../league/index.ts";
import { MAX_RANK_POINTS, MAX_WEEKS, RULE_ROWS, type RuleRow } from "../../../league/rule-rows.ts";
import { MAX_TEAMS } from "../../../league/schedule/schedule.ts";
import { MAX_LEAGUE_BOWLERS } from "../../limits.ts";
import { Day, Exactly, Id, List, Name, OrNull } from "../common.ts";
import { AwardRule } from "./handouts.ts";

// A league's rules, and what is known of its season besides the scores.

export const WeekNumber = Type.Integer({ minimum: 1, maximum: MAX_WEEKS });
export const Average = Type.Integer({ minimum: 0, maximum: 450 });

const RULE_ITEMS = {
  week: WeekNumber,
  points: Type.Number({ minimum: 0, maximum: MAX_RANK_POINTS }),
  categoryBase: Exactly({ category: Name, base: Average }),
  award: AwardRule,
};

function valueOfRule(row: RuleRow): Type.TSchema {
  const description = row.label;
  switch (row.kind) {
    case "whole":
      return Type.Integer({ minimum: row.least, maximum: row.most, description });
    case "flag":
      return Type.Boolean({ description });
    case "choice":
      return Type.Enum([...row.choices], { description });
    case "list":
      return List(RULE_ITEMS[row.of], { maxItems: row.most, description });
  }
}

const rules = Object.entries(RULE_ROWS).map(([name, row]) => {
  const value = valueOfRule(row);
  return [name, Type.Optional(row.unset ? OrNull(value, { description: `Null for ${row.unset}` }) : value)];
});

export const LeagueRules = Type.Unsafe<Partial<Rules>>(Exactly(Object.fromEntries(rules)));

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

export const BY_NAME_OR_ID = { description: "A bowler's name, or their id" };

export const GroupsChange = Exactly(
  {
    divisions: Optional(List(Exactly({ team: Id, division: OrNull(Name) }), { maxItems: MAX_TEAMS })),
    categories: Optional(
      List(Exactly({ bowler: Type.Union([Name, Id], BY_NAME_OR_ID), category: OrNull(Name) }), {
        maxItems: MAX_LEAGUE_BOWLERS,
      }),
    ),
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
  categories: Optional(List(Exactly({ bowler: Name, category: OrNull(Name) }), { maxItems: MAX_LEAGUE_BOWLERS })),
  dates: Optional(
    List(Exactly({ week: WeekNumber, date: OrNull(Day), postponed: Optional(Type.Boolean()) }), {
      maxItems: MAX_WEEKS,
    }),
  ),
  locks: Optional(List(Exactly({ week: WeekNumber, bowler: Name, average: Average, handicap: Type.Integer() }))),
};
