import { isDeepStrictEqual } from "node:util";
import type { Notice } from "../../../files/errors.ts";
import type { Facts, RosterSpan } from "../../../files/league/facts.ts";
import type { LeagueFile } from "../../../files/league/read.ts";
import { weekOfStart } from "../../../league/league-sheet.ts";
import { byName } from "../../../league/standings.ts";
import type { NewLeague, Team } from "../../../protocol/schemas/league/leagues.ts";
import { isInLeague } from "./joined-season.ts";
import { type RosterFrom, rostersByWeek } from "./past-rosters.ts";

/** A team without scores in this many of the last weeks has left, and in this many of the first came late. */
const WEEKS_AWAY = 2;

type Teams = Required<Pick<NewLeague, "teams" | "otherRosters">>;

/** Who was in a spreadsheet's league in each week, up to the last that has been `played`. */
export function teamsFrom(file: LeagueFile & Facts, played: number, warn: Notice): Teams {
  const { teams, otherRosters } = file;
  const found = teams && otherRosters ? { teams, otherRosters } : teamsInLineups(file, played, warn);
  for (const warning of missingIn(file, played, found)) warn(warning);
  return found;
}

function teamsInLineups(file: LeagueFile, played: number, warn: Notice): Teams {
  const matches = file.matches.filter(({ week }) => week <= played);
  const history = rostersByWeek(matches);
  const ahead = rostersByWeek(file.matches.filter(({ week }) => week > played));
  const listed = new Map(file.teams?.map(({ name, roster }) => [name, roster]));
  const carried = new Set(file.start?.teams?.map(({ name }) => name));
  const bowling = file.matches.flatMap(({ sides }) => sides.map(({ team }) => team));
  const found = [...new Set([...bowling, ...carried])].sort(byName);
  const names = [...new Set([...listed.keys(), ...found])];

  const weeksOf = new Map(names.map((name) => [name, [] as number[]]));
  for (const { week, sides } of file.matches) for (const { team } of sides) weeksOf.get(team)?.push(week);
  const regularWeeks = [...new Set(matches.map(({ week }) => week))].filter(
    (week) => !file.playoffWeeks?.includes(week),
  );

  const teams: Team[] = [];
  const otherRosters: RosterSpan[] = [];
  const placed = new Set<string>();
  const latestOf = (name: string): Team["roster"] =>
    listed.get(name) ?? (history.get(name) ?? ahead.get(name))?.at(-1)?.roster ?? [null];
  for (const name of names) {
    const roster = latestOf(name).map((bowler) => (bowler === null || placed.has(bowler) ? null : bowler));
    for (const bowler of roster) if (bowler !== null) placed.add(bowler);
    teams.push({ name, roster });

    const weeks = weeksOf.get(name) ?? [];
    const [first = played + 1] = weeks;
    const last = weeks.at(-1) ?? weekOfStart(file);
    const isStillListed = listed.get(name)?.some((bowler) => bowler !== null);
    const hasLeft = !isStillListed && regularWeeks.filter((week) => week > last).length >= WEEKS_AWAY;
    const cameLate = !carried.has(name) && regularWeeks.filter((week) => week < first).length >= WEEKS_AWAY;
    const until = hasLeft ? last : played;
    if (cameLate && first <= until + 1) otherRosters.push({ team: name, fromWeek: 1, toWeek: first - 1, roster: null });
    otherRosters.push(...spansOf({ name, roster }, history.get(name) ?? [], until));
    if (!hasLeft) continue;
    otherRosters.push({ team: name, fromWeek: last + 1, roster: null });
    const advice = "If it has not, add it again after the import.";
    warn(`${name} has no scores after week ${last}, so it is taken to have left. ${advice}`);
  }
  return { teams, otherRosters };
}

/** The weeks, up to one, in which a team's roster was not its latest. */
function spansOf({ name, roster: latest }: Team, history: readonly RosterFrom[], until: number): RosterSpan[] {
  const spans = history.map(({ fromWeek, roster }, index) => {
    const toWeek = Math.min(until, (history[index + 1]?.fromWeek ?? until + 1) - 1);
    return { team: name, fromWeek, toWeek, roster };
  });
  return spans.filter(({ fromWeek, toWeek, roster }) => fromWeek <= toWeek && !isDeepStrictEqual(roster, latest));
}

function missingIn(file: LeagueFile, played: number, { teams, otherRosters }: Teams): string[] {
  const emptyWeeks: number[] = [];
  const warnings: string[] = [];
  const absences = otherRosters.filter(({ roster }) => roster === null);
  for (let week = weekOfStart(file) + 1; week <= played; week++) {
    if (file.playoffWeeks?.includes(week)) continue;
    const matches = file.matches.filter((match) => match.week === week);
    const present = new Set(matches.flatMap(({ sides }) => sides.map(({ team }) => team)));
    const missing = teams
      .map(({ name }) => name)
      .filter((name) => !present.has(name) && isInLeague(absences, name, week));
    const lone = matches.find(({ sides }) => sides.length === 1)?.sides[0]?.team;
    if (matches.length === 0) emptyWeeks.push(week);
    else if (missing.length > 1)
      warnings.push(`Week ${week} has no scores for ${missing.join(", ")}. They can be typed after the import.`);
    else if (missing.length === 1 && lone)
      warnings.push(
        `Week ${week} has no scores for ${missing[0]}, so ${lone} has a bye. ` +
          "If they met, reschedule that week after the import, and type the scores.",
      );
  }
  if (emptyWeeks.length === 0) return warnings;
  const advice = emptyWeeks[0] === 1 ? ", or starting figures can stand for the first weeks" : "";
  const weeks = `${emptyWeeks.length === 1 ? "week" : "weeks"} ${emptyWeeks.join(", ")}`;
  return [`The file has no scores for ${weeks}. They can be typed after the import${advice}.`, ...warnings];
}
