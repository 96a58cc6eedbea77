import type { League } from "../../league/league.ts";
import { doubtfulNames } from "../../league/near-names.ts";
import { FileError, type Notice } from "../errors.ts";
import { Spellings } from "../names.ts";
import type { LeagueFile } from "./read.ts";

/** What is known of a season besides its rules and its spreadsheet of scores. */
export interface Facts extends Omit<League, "rules" | "matches"> {
  readonly otherRosters?: readonly RosterSpan[] | undefined;
}

/** Some weeks in which a team had another roster than in `teams`, or with null was not in the league. */
export interface RosterSpan {
  readonly team: string;
  readonly fromWeek: number;
  readonly toWeek?: number;
  readonly roster: readonly (string | null)[] | null;
}

/** A spreadsheet's league with these facts, whose names are spelled as the spreadsheet has them. */
export function withFacts(file: LeagueFile, facts: Facts, notice: Notice): LeagueFile & Facts {
  const [teams, bowlers] = [new Spellings(), new Spellings()];
  const inScores = {
    teams: new Set(file.matches.flatMap(({ sides }) => sides.map(({ team }) => teams.unify(team)))),
    bowlers: new Set(file.bowlers.map(({ name }) => bowlers.unify(name))),
  };
  const { start, ...rest } = respelled(facts, teams, bowlers);
  const entering = new Map([...file.bowlers, ...(rest.bowlers ?? [])].map((bowler) => [bowler.name, bowler]));

  const doubts = doubtfulNames(start?.bowlers?.map(({ name }) => name) ?? [], [...entering.keys()]);
  const doubted = new Set(doubts.map(({ name }) => name));
  for (const { name, candidates } of doubts) {
    const advice = "If they are one, spell them alike.";
    notice(`"${candidates.join('" or "')}" and "${name}" are counted as two bowlers. ${advice}`);
  }
  for (const warning of bowlers.warnings("bowlers", (name) => !inScores.bowlers.has(name) && !doubted.has(name)))
    notice(warning);
  const carried = start?.teams?.map(({ name }) => name) ?? [];
  const listed = new Set(rest.teams?.map(({ name }) => name));
  const unknown = carried.filter((team) => !inScores.teams.has(team) && !listed.has(team));
  const without = carried.length > 0 ? [...inScores.teams].filter((team) => !carried.includes(team)) : [];
  if (unknown.length > 0) notice(`These teams have starting figures, and no scores: ${unknown.join(", ")}.`);
  if (without.length > 0) notice(`These teams have no starting figures, and begin at 0: ${without.join(", ")}.`);
  const first = file.matches[0]?.week;
  if (start?.week !== undefined && first !== undefined && first <= start.week) {
    const reason = `The starting figures include week ${first}, and so do the scores. Take it out of one of them.`;
    throw new FileError("bad-row", reason);
  }
  return { ...file, ...rest, start, bowlers: [...entering.values()] };
}

function respelled(facts: Facts, teams: Spellings, bowlers: Spellings): Facts {
  const named = <Row extends { readonly name: string }>(rows: readonly Row[] | undefined, names: Spellings) =>
    rows?.map((row) => ({ ...row, name: names.unify(row.name) }));
  const ofTeams = <Row extends { readonly team: string }>(rows: readonly Row[] | undefined) =>
    rows?.map((row) => ({ ...row, team: teams.unify(row.team) }));
  const ofBowlers = <Row extends { readonly bowler: string }>(rows: readonly Row[] | undefined) =>
    rows?.map((row) => ({ ...row, bowler: bowlers.unify(row.bowler) }));
  const { start } = facts;
  return {
    ...facts,
    teams: named(facts.teams, teams)?.map((team) => ({
      ...team,
      roster: team.roster.map((member) => member && bowlers.unify(member)),
    })),
    bowlers: named(facts.bowlers, bowlers),
    start: start && { ...start, bowlers: named(start.bowlers, bowlers), teams: named(start.teams, teams) },
    averageChanges: named(facts.averageChanges, bowlers),
    adjustments: ofTeams(facts.adjustments),
    otherRosters: ofTeams(facts.otherRosters),
    divisions: ofTeams(facts.divisions),
    categories: ofBowlers(facts.categories),
    locks: ofBowlers(facts.locks),
  };
}
