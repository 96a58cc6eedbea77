import { isDeepStrictEqual } from "node:util";
import { type Award, awardName } from "../../../league/honours/awards.ts";
import type { LeagueRules, Score } from "../../../league/index.ts";
import { RULE_NAMES, RULE_ROWS } from "../../../league/rule-rows.ts";
import { formatScore } from "../../../league/score-text.ts";
import { findTeam, findWeek, type LeagueState, type Roster, type Week } from "../log/state.ts";

// The parts of the sentences in a league's history.

/** The league on either side of one event. Teams and weeks are named as they then were, and bowlers as they are today. */
export interface Step {
  readonly before: LeagueState;
  readonly after: LeagueState;
  bowler(id: number): string;
}

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export const dayInWords = (date: string | null): string => (date === null ? "no date" : DAY.format(Date.parse(date)));

export const weekName = (state: LeagueState, id: number): string => `Week ${findWeek(state, id).number}`;

/** Nothing, for a change that holds for the whole season. */
export function since(
  state: LeagueState,
  weekId: number | null | undefined,
  postponed: readonly number[] = [],
): string {
  if (weekId === undefined) return "";
  const from = weekId === null ? ", after the last week" : `, from week ${findWeek(state, weekId).number}`;
  return from + postponed.map((id) => ` and in week ${findWeek(state, id).number}`).join("");
}

/** Nothing, if it is as it was. */
export const changeOf = (what: string, from: unknown, to: unknown): string[] =>
  from === to ? [] : [`${what} changed from ${from} to ${to}`];

export const listed = (changes: readonly string[], otherwise: string): string => changes.join("; ") || otherwise;

export const whoIs = ({ bowler }: Step, id: number | null): string => (id === null ? "Vacant" : bowler(id));

export const rosterInWords = (step: Step, roster: Roster): string => roster.map((id) => whoIs(step, id)).join(", ");

export const teamsInWords = (state: LeagueState, teams: readonly number[]): string =>
  teams.map((id) => findTeam(state, id).name).join(" v ") + (teams.length === 1 ? " (bye)" : "");

export function matchesInWords(state: LeagueState, { matches }: Week): string {
  if (!matches) return "a position round";
  return (
    matches.map(({ lane, teams }) => `${teamsInWords(state, teams)} on ${lane}-${lane + 1}`).join(", ") || "no matches"
  );
}

export const scoreInWords = (score: Score | null): string => formatScore(score) || "–";

export function rulesInWords(before: LeagueRules, after: LeagueRules): string[] {
  const changed = RULE_NAMES.filter((name) => !isDeepStrictEqual(before[name], after[name]));
  return changed.flatMap((name) => {
    const { label, unset } = RULE_ROWS[name];
    return changeOf(`“${label}”`, ruleInWords(before[name], unset), ruleInWords(after[name], unset));
  });
}

function ruleInWords(value: LeagueRules[keyof LeagueRules], unset = "none"): string {
  if (value === null) return unset;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  return value.map(itemInWords).join(", ") || "none";
}

function itemInWords(item: number | Award | LeagueRules["categoryBases"][number]): string {
  if (typeof item === "number") return String(item);
  return "kind" in item ? awardName(item) : `${item.category} ${item.base}`;
}

export const teamInWeek = ({ before, after }: Step, { week, team }: { week: number; team: number }): string =>
  `${weekName(before, week)}, ${findTeam(after, team).name}`;
