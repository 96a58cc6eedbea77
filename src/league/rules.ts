import { RULES, type Rules, scoreSheet, startGame } from "../bowling/index.ts";
import { isWithin } from "../competition/numbers.ts";
import { AWARD_KINDS, type Award, isAward, MAX_AWARDS } from "./awards.ts";
import { LeagueError } from "./errors.ts";

export interface LeagueRules {
  readonly discipline: Rules;
  /** Null for a scratch league. */
  readonly base: number | null;
  readonly percent: number;
  /** Null for no cap, which is not a cap of 0. */
  readonly maxHandicap: number | null;
  readonly negativeHandicap: boolean;
  readonly enteringGames: number;
  readonly absentPenalty: number;
  readonly vacantScore: number;
  readonly gamePoints: number;
  readonly seriesPoints: number;
  readonly matchGamePoints: number;
  readonly matchSeriesPoints: number;
  /** Null for half the team, rounded up. */
  readonly legalLineup: number | null;
  readonly byeMargin: number;
  readonly minGames: number;
  /** The weeks in which points start again. */
  readonly segmentStarts: readonly number[];
  /** Null for an average over the whole season. */
  readonly rollingGames: number | null;
  readonly rounding: "down" | "nearest";
  /** Null to count an absentee without an average as a vacancy. */
  readonly defaultAverage: number | null;
  /** Null for the handicap of the vacancy's score. */
  readonly vacantHandicap: number | null;
  /** Null to count a newcomer's own games. */
  readonly newcomerScore: number | null;
  readonly absenteeWinsSlot: boolean;
  readonly missedByePoints: "unearned" | "lost";
  readonly makeUps: "as-scheduled" | "as-bowled";
  /** For the week's best handicap series, the second best, and so on. */
  readonly rankPoints: readonly number[];
  /** In place of `absentPenalty`. */
  readonly absentPercent: number | null;
  /** The weaker team gets `percent` of the gap in team averages, and bowlers have no handicaps of their own. */
  readonly teamDifference: boolean;
  readonly dropLimit: number | null;
  readonly categoryBases: readonly { readonly category: string; readonly base: number }[];
  /** Null for the usual ones. */
  readonly awards: readonly Award[] | null;
}

type NumericRule = {
  [Name in keyof LeagueRules]: LeagueRules[Name] extends number | null ? Name : never;
}[keyof LeagueRules];

export const MAX_WEEKS = 104;

export const DEFAULT_RULES: LeagueRules = {
  discipline: "tenpin",
  base: null,
  percent: 100,
  maxHandicap: null,
  negativeHandicap: false,
  enteringGames: 3,
  absentPenalty: 10,
  vacantScore: 120,
  gamePoints: 1,
  seriesPoints: 1,
  matchGamePoints: 0,
  matchSeriesPoints: 0,
  legalLineup: null,
  byeMargin: 10,
  minGames: 0,
  segmentStarts: [],
  rollingGames: null,
  rounding: "down",
  defaultAverage: null,
  vacantHandicap: null,
  newcomerScore: null,
  absenteeWinsSlot: true,
  missedByePoints: "unearned",
  makeUps: "as-scheduled",
  rankPoints: [],
  absentPercent: null,
  teamDifference: false,
  dropLimit: null,
  categoryBases: [],
  awards: null,
};

/** The rules that are whole numbers, from 0 unless they say. The command's flags and the web's form are made from this. */
export const NUMERIC_RULES: readonly {
  readonly name: NumericRule;
  readonly label: string;
  readonly least?: number;
  readonly most: number;
  readonly unset?: string;
}[] = [
  { name: "base", label: "Handicap base", most: 450, unset: "scratch" },
  { name: "percent", label: "Handicap percent", most: 100 },
  { name: "maxHandicap", label: "Highest handicap", most: 450, unset: "no cap" },
  { name: "enteringGames", label: "Games on the entering average", most: 999 },
  { name: "absentPenalty", label: "Pins off an absentee's average", most: 450 },
  { name: "vacantScore", label: "Score of a vacancy", most: 450 },
  { name: "gamePoints", label: "Points for a game", most: 100 },
  { name: "seriesPoints", label: "Points for the series", most: 100 },
  { name: "matchGamePoints", label: "Slot against slot, a game", most: 100 },
  { name: "matchSeriesPoints", label: "Slot against slot, the series", most: 100 },
  { name: "legalLineup", label: "Bowlers in a legal lineup", most: 20, unset: "half the team" },
  { name: "byeMargin", label: "Pins under average allowed on a bye", most: 450 },
  { name: "minGames", label: "Games to qualify for highs", most: 999 },
  { name: "rollingGames", label: "Games in a rolling average", least: 1, most: 999, unset: "the whole season" },
  { name: "defaultAverage", label: "Average of an absentee who has none", most: 450, unset: "a vacancy's" },
  { name: "vacantHandicap", label: "Handicap of a vacancy", most: 450, unset: "that of its score" },
  { name: "newcomerScore", label: "Score of a newcomer's first night", most: 450, unset: "their own games" },
  { name: "absentPercent", label: "Percent off an absentee's average", most: 100, unset: "pins instead" },
  { name: "dropLimit", label: "Drop limit", most: 450, unset: "no limit" },
];

/** The rules that are one of a few words. */
export const CHOICE_RULES = [
  { name: "rounding", label: "Fractions", choices: ["down", "nearest"] },
  { name: "missedByePoints", label: "Points missed on a bye", choices: ["unearned", "lost"] },
  { name: "makeUps", label: "Make-ups count", choices: ["as-scheduled", "as-bowled"] },
] as const;

export const FLAG_RULES = [
  { name: "negativeHandicap", label: "Handicaps may be negative" },
  { name: "teamDifference", label: "Handicap by team difference" },
  { name: "absenteeWinsSlot", label: "An absentee can win a slot" },
] as const;

export const MAX_RANK_PLACES = 200;
export const MAX_CATEGORY_BASES = 20;

/** Category names that differ only in case are one. A scratch league has no base for anybody. */
export function rulesOfCategory(rules: LeagueRules, category: string | null): LeagueRules {
  if (category === null || rules.base === null) return rules;
  const own = rules.categoryBases.find((given) => given.category.toLowerCase() === category.toLowerCase());
  return own ? { ...rules, base: own.base } : rules;
}

export const hasHandicap = ({ base, teamDifference }: LeagueRules): boolean => base !== null || teamDifference;

/** Those of `after` that are not as they were. */
export function rulesThatDiffer(before: LeagueRules, after: LeagueRules): Partial<LeagueRules> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[name as keyof LeagueRules]);
  return Object.fromEntries(Object.entries(after).filter(differs));
}

/** What is allowed, and seldom meant. */
export function warningsAbout({ maxHandicap }: Partial<LeagueRules>): string[] {
  return maxHandicap === 0 ? ["A handicap cap of 0 gives nobody a handicap. For no cap, leave it out."] : [];
}

export const highestScore = ({ discipline }: Pick<LeagueRules, "discipline">): number =>
  scoreSheet(startGame({ rules: discipline })).maximum;

/** The whole of a league's rules, from those that differ from the defaults. */
export function leagueRules(given: Partial<LeagueRules> = {}): LeagueRules {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const rules: LeagueRules = { ...DEFAULT_RULES, ...Object.fromEntries(set) };
  const check = (holds: boolean, reason: string): void => {
    if (!holds) throw new LeagueError("invalid-rules", reason);
  };
  for (const [name] of set)
    check(
      Object.hasOwn(DEFAULT_RULES, name),
      `There is no rule "${name}". The rules are ${Object.keys(DEFAULT_RULES).join(", ")}.`,
    );
  for (const { name, least = 0, most, unset } of NUMERIC_RULES) {
    check(
      isWithin(rules[name], least, most) || (unset !== undefined && rules[name] === null),
      `The rule "${name}" is a whole number from ${least} to ${most}${unset ? `, or null for ${unset}` : ""}.`,
    );
  }
  check(RULES.includes(rules.discipline), `The rule "discipline" is one of ${RULES.join(", ")}.`);
  for (const { name } of FLAG_RULES) check(typeof rules[name] === "boolean", `The rule "${name}" is true or false.`);
  for (const { name, choices } of CHOICE_RULES)
    check(
      choices.some((choice) => choice === rules[name]),
      `The rule "${name}" is "${choices.join('" or "')}".`,
    );
  check(
    isListOf(
      rules.rankPoints,
      MAX_RANK_PLACES,
      (points) => typeof points === "number" && isWithin(2 * points, 0, 2000),
    ),
    `The rule "rankPoints" is a list of whole or half points from 0 to 1000, for up to ${MAX_RANK_PLACES} places.`,
  );
  check(
    isListOf(
      rules.categoryBases,
      MAX_CATEGORY_BASES,
      (own) => typeof own?.category === "string" && isWithin(own.base, 0, 450),
    ),
    `The rule "categoryBases" is a list of up to ${MAX_CATEGORY_BASES}, such as [{"category": "Youth", "base": 180}].`,
  );
  check(
    rules.awards === null || isListOf(rules.awards, MAX_AWARDS, isAward),
    `The rule "awards" is a list of up to ${MAX_AWARDS}, such as [{"kind": "series", "mark": 600}, {"kind": "dutch-200"}]. The kinds are ${AWARD_KINDS.join(", ")}. Only a score or a run of strikes has a mark.`,
  );
  check(
    Array.isArray(rules.segmentStarts) && rules.segmentStarts.every((week) => isWithin(week, 1, MAX_WEEKS)),
    `The rule "segmentStarts" is a list of weeks from 1 to ${MAX_WEEKS}.`,
  );
  return rules;
}

function isListOf<Item>(list: readonly Item[], most: number, holds: (item: Item | null) => boolean): boolean {
  return Array.isArray(list) && list.length <= most && list.every(holds);
}
