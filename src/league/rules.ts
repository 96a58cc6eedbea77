import { startGame } from "../bowling/game.ts";
import { disciplineOf, RULES } from "../bowling/rules.ts";
import { scoreSheet } from "../bowling/sheet.ts";
import { isWithin } from "../competition/numbers.ts";
import { LeagueError } from "./errors.ts";
import { isAward } from "./honours/awards.ts";
import {
  type LeagueRules,
  MAX_RANK_POINTS,
  MAX_RULE_PINS,
  MAX_WEEKS,
  RULE_NAMES,
  RULE_ROWS,
  type RuleItems,
  type RuleName,
} from "./rule-rows.ts";

export { type LeagueRules, MAX_WEEKS };

export const DEFAULT_RULES = Object.fromEntries(
  RULE_NAMES.map((name) => [name, RULE_ROWS[name].byDefault]),
) as LeagueRules;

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

const HIGHEST_SCORES = new Map(RULES.map((rules) => [disciplineOf(rules), scoreSheet(startGame({ rules })).maximum]));

export const highestScore = ({ discipline }: Pick<LeagueRules, "discipline">): number =>
  HIGHEST_SCORES.get(disciplineOf(discipline)) as number;

/** The whole of a league's rules, from those that differ from the defaults. */
export function leagueRules(given: Partial<LeagueRules> = {}): LeagueRules {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name] of set) {
    if (Object.hasOwn(DEFAULT_RULES, name)) continue;
    const known = Object.keys(DEFAULT_RULES).join(", ");
    throw new LeagueError("invalid-rules", `There is no rule "${name}". The rules are ${known}.`);
  }
  const rules: LeagueRules = { ...DEFAULT_RULES, ...Object.fromEntries(set) };
  for (const name of RULE_NAMES) {
    const expected = expectedInPlaceOf(name, rules[name]);
    if (expected) throw new LeagueError("invalid-rules", `The rule "${name}" is ${expected}.`);
  }
  return rules;
}

const IS_ITEM: { readonly [Of in keyof RuleItems]: (item: RuleItems[Of] | null) => boolean } = {
  week: (week) => isWithin(week, 1, MAX_WEEKS),
  points: (points) => typeof points === "number" && isWithin(2 * points, 0, 2 * MAX_RANK_POINTS),
  categoryBase: (given) => typeof given?.category === "string" && isWithin(given.base, 0, MAX_RULE_PINS),
  award: isAward,
};

/** What a rule should be, or false if this value will do. */
function expectedInPlaceOf(name: RuleName, value: unknown): string | false {
  const row = RULE_ROWS[name];
  if (value === null && row.unset) return false;
  switch (row.kind) {
    case "whole": {
      const orNull = row.unset ? `, or null for ${row.unset}` : "";
      return (
        !isWithin(value as number, row.least, row.most) && `a whole number from ${row.least} to ${row.most}${orNull}`
      );
    }
    case "flag":
      return typeof value !== "boolean" && "true or false";
    case "choice":
      return !row.choices.includes(value as string) && `"${row.choices.join('" or "')}"`;
    case "list": {
      const isList = Array.isArray(value) && value.length <= row.most && value.every((item) => IS_ITEM[row.of](item));
      return !isList && `a list of up to ${row.most} ${row.expected}`;
    }
  }
}
