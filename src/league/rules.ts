import { startGame } from "../bowling/game.ts";
import { RULES, type Rules } from "../bowling/rules.ts";
import { scoreSheet } from "../bowling/sheet.ts";
import { isWithin } from "../competition/numbers.ts";
import { LeagueError } from "./errors.ts";
import { AWARD_KINDS, type Award, isAward, MAX_AWARDS } from "./honours/awards.ts";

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
  makeUps: "as-bowled",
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
  { name: "makeUps", label: "Make-ups count", choices: ["as-bowled", "as-scheduled"] },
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
  for (const [name] of set) {
    if (Object.hasOwn(DEFAULT_RULES, name)) continue;
    const known = Object.keys(DEFAULT_RULES).join(", ");
    throw new LeagueError("invalid-rules", `There is no rule "${name}". The rules are ${known}.`);
  }
  const rules: LeagueRules = { ...DEFAULT_RULES, ...Object.fromEntries(set) };
  checkSingleValues(rules);
  checkLists(rules);
  return rules;
}

function refuse(name: keyof LeagueRules, expected: string): never {
  throw new LeagueError("invalid-rules", `The rule "${name}" is ${expected}.`);
}

function checkSingleValues(rules: LeagueRules): void {
  for (const { name, least = 0, most, unset } of NUMERIC_RULES) {
    if (isWithin(rules[name], least, most) || (unset && rules[name] === null)) continue;
    const orNull = unset ? `, or null for ${unset}` : "";
    refuse(name, `a whole number from ${least} to ${most}${orNull}`);
  }
  if (!RULES.includes(rules.discipline)) refuse("discipline", `one of ${RULES.join(", ")}`);
  for (const { name } of FLAG_RULES) if (typeof rules[name] !== "boolean") refuse(name, "true or false");
  for (const { name, choices } of CHOICE_RULES)
    if (!choices.some((choice) => choice === rules[name])) refuse(name, `"${choices.join('" or "')}"`);
}

function checkLists({ rankPoints, categoryBases, awards, segmentStarts }: LeagueRules): void {
  if (!isListOf(rankPoints, MAX_RANK_PLACES, isRankPoints))
    refuse("rankPoints", `a list of whole or half points from 0 to 1000, for up to ${MAX_RANK_PLACES} places`);
  if (!isListOf(categoryBases, MAX_CATEGORY_BASES, isCategoryBase)) {
    const example = '[{"category": "Youth", "base": 180}]';
    refuse("categoryBases", `a list of up to ${MAX_CATEGORY_BASES}, such as ${example}`);
  }
  if (awards !== null && !isListOf(awards, MAX_AWARDS, isAward)) {
    const example = '[{"kind": "series", "mark": 600}, {"kind": "dutch-200"}]';
    const kinds = `The kinds are ${AWARD_KINDS.join(", ")}. Only a score or a run of strikes has a mark`;
    refuse("awards", `a list of up to ${MAX_AWARDS}, such as ${example}. ${kinds}`);
  }
  if (!Array.isArray(segmentStarts) || !segmentStarts.every((week) => isWithin(week, 1, MAX_WEEKS)))
    refuse("segmentStarts", `a list of weeks from 1 to ${MAX_WEEKS}`);
}

const isRankPoints = (points: number | null): boolean => typeof points === "number" && isWithin(2 * points, 0, 2000);

const isCategoryBase = (given: LeagueRules["categoryBases"][number] | null): boolean =>
  typeof given?.category === "string" && isWithin(given.base, 0, 450);

function isListOf<Item>(list: readonly Item[], most: number, holds: (item: Item | null) => boolean): boolean {
  return Array.isArray(list) && list.length <= most && list.every(holds);
}
