import { RULES } from "../bowling/rules.ts";
import { AWARD_KINDS, type Award, MAX_AWARDS } from "./honours/awards.ts";

// A league's rules, a row each. A rule's type, default, check, flag, wire schema and field all follow from its row.

export const MAX_WEEKS = 104;
export const MAX_RULE_PINS = 450;
export const MAX_RANK_POINTS = 1000;

interface Row<Kind, Value> {
  readonly kind: Kind;
  readonly label: string;
  readonly byDefault: Value;
  /** What null stands for, in a rule that may be null. */
  readonly unset?: string | undefined;
}

interface WholeRow<Value = number | null> extends Row<"whole", Value> {
  readonly least: number;
  readonly most: number;
}

interface ChoiceRow<Word = string> extends Row<"choice", Word> {
  readonly choices: readonly Word[];
}

/** What a list can hold. */
export interface RuleItems {
  week: number;
  points: number;
  categoryBase: { readonly category: string; readonly base: number };
  award: Award;
}

interface ListRow<Value = readonly unknown[] | null> extends Row<"list", Value> {
  readonly of: keyof RuleItems;
  readonly most: number;
  /** Its items, as a refusal describes them. */
  readonly expected: string;
}

export type RuleRow = WholeRow | ChoiceRow | ListRow | Row<"flag", boolean>;

function whole(label: string, byDefault: number, most: number): WholeRow<number> {
  return { kind: "whole", label, byDefault, least: 0, most };
}

function wholeOr(unset: string, label: string, most: number, least = 0): WholeRow {
  return { kind: "whole", label, byDefault: null, least, most, unset };
}

const flag = (label: string, byDefault: boolean): Row<"flag", boolean> => ({ kind: "flag", label, byDefault });

/** The first word is the default. */
function choice<const Word>(label: string, choices: readonly Word[]): ChoiceRow<Word> {
  return { kind: "choice", label, byDefault: choices[0] as Word, choices };
}

type ListOf<Of extends keyof RuleItems> = ListRow<readonly RuleItems[Of][]>;

function list<Of extends keyof RuleItems>(label: string, of: Of, most: number, expected: string): ListOf<Of> {
  return { kind: "list", label, byDefault: [], of, most, expected };
}

const listOr = <Value>(unset: string, row: ListRow<Value>): ListRow<Value | null> => ({
  ...row,
  byDefault: null,
  unset,
});

const SOME_POINTS = `whole or half points from 0 to ${MAX_RANK_POINTS}`;
const SOME_BASES = 'bases, such as [{"category": "Youth", "base": 180}]';
const SOME_AWARDS = `awards, such as [{"kind": "series", "mark": 600}, {"kind": "dutch-200"}]. The kinds are ${AWARD_KINDS.join(", ")}. Only a score or a run of strikes has a mark`;

const ROWS = {
  discipline: choice("Discipline", RULES),
  base: wholeOr("scratch", "Handicap base", MAX_RULE_PINS),
  percent: whole("Handicap percent", 100, 100),
  maxHandicap: wholeOr("no cap", "Highest handicap", MAX_RULE_PINS),
  negativeHandicap: flag("Handicaps may be negative", false),
  enteringGames: whole("Games on the entering average", 3, 999),
  absentPenalty: whole("Pins off an absentee's average", 10, MAX_RULE_PINS),
  vacantScore: whole("Score of a vacancy", 120, MAX_RULE_PINS),
  gamePoints: whole("Points for a game", 1, 100),
  seriesPoints: whole("Points for the series", 1, 100),
  matchGamePoints: whole("Slot against slot, a game", 0, 100),
  matchSeriesPoints: whole("Slot against slot, the series", 0, 100),
  legalLineup: wholeOr("half the team", "Bowlers in a legal lineup", 20),
  byeMargin: whole("Pins under average allowed on a bye", 10, MAX_RULE_PINS),
  minGames: whole("Games to qualify for highs", 0, 999),
  segmentStarts: list("Weeks in which points start again", "week", MAX_WEEKS, `weeks from 1 to ${MAX_WEEKS}`),
  rollingGames: wholeOr("the whole season", "Games in a rolling average", 999, 1),
  rounding: choice("Fractions", ["down", "nearest"]),
  defaultAverage: wholeOr("a vacancy's", "Average of an absentee who has none", MAX_RULE_PINS),
  vacantHandicap: wholeOr("that of its score", "Handicap of a vacancy", MAX_RULE_PINS),
  newcomerScore: wholeOr("their own games", "Score of a newcomer's first night", MAX_RULE_PINS),
  absenteeWinsSlot: flag("An absentee can win a slot", true),
  emptySlots: choice("Slots that are empty on both sides", ["scores", "team"]),
  missedByePoints: choice("Points missed on a bye", ["unearned", "lost"]),
  makeUps: choice("Make-ups count", ["as-bowled", "as-scheduled"]),
  /** For the week's best handicap series, the second best, and so on. */
  rankPoints: list("Points for a place in the week", "points", 200, SOME_POINTS),
  /** The same for each game. */
  petersonPoints: list("Peterson points for a place in a game", "points", 200, SOME_POINTS),
  /** In place of `absentPenalty`. */
  absentPercent: wholeOr("pins instead", "Percent off an absentee's average", 100),
  /** The weaker team gets `percent` of the gap in team averages, and bowlers have no handicaps of their own. */
  teamDifference: flag("Handicap by team difference", false),
  dropLimit: wholeOr("no limit", "Drop limit", MAX_RULE_PINS),
  categoryBases: list("Bases of categories", "categoryBase", 20, SOME_BASES),
  awards: listOr("the usual ones", list("Awards", "award", MAX_AWARDS, SOME_AWARDS)),
};

export type RuleName = keyof typeof ROWS;

export type LeagueRules = { readonly [Name in keyof typeof ROWS]: (typeof ROWS)[Name]["byDefault"] };

export const RULE_ROWS: Readonly<Record<RuleName, RuleRow>> = ROWS;

export const RULE_NAMES = Object.keys(ROWS) as RuleName[];
