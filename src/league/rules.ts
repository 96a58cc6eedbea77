import { RULES, type Rules, scoreSheet, startGame } from "../bowling/index.ts";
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
};

/** The rules that are whole numbers from 0. The command's flags and the web's form are made from this. */
export const NUMERIC_RULES: readonly {
  readonly name: NumericRule;
  readonly label: string;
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
];

export const isWithin = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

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
  for (const { name, most, unset } of NUMERIC_RULES) {
    check(
      isWithin(rules[name], 0, most) || (unset !== undefined && rules[name] === null),
      `The rule "${name}" is a whole number from 0 to ${most}${unset ? `, or null for ${unset}` : ""}.`,
    );
  }
  check(RULES.includes(rules.discipline), `The rule "discipline" is one of ${RULES.join(", ")}.`);
  check(typeof rules.negativeHandicap === "boolean", 'The rule "negativeHandicap" is true or false.');
  check(
    Array.isArray(rules.segmentStarts) && rules.segmentStarts.every((week) => isWithin(week, 1, MAX_WEEKS)),
    `The rule "segmentStarts" is a list of weeks from 1 to ${MAX_WEEKS}.`,
  );
  return rules;
}
