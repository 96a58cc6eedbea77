import { pairOf } from "../../bowling/pairs.ts";
import { chunksOf } from "../../files/bytes.ts";
import type { Notice } from "../../files/errors.ts";
import { type LeagueFile, readLeague } from "../../files/league/read.ts";
import { groupBy } from "../../files/league/sides.ts";
import { LeagueError, type LeagueRules, leagueSheet, type Match, type Side } from "../../league/index.ts";
import { leagueRules } from "../../league/rules.ts";
import { MAX_TEAMS } from "../../league/schedule.ts";
import type { LeaguePreview, Team } from "../../protocol/schemas/leagues.ts";
import { lastWholeWeek } from "./joined-season.ts";
import { checkSize, scoresInLine } from "./size.ts";

/** Reads a secretary's spreadsheet into the league that it would make. */
export async function previewLeague(file: Buffer, given: Partial<LeagueRules>): Promise<LeaguePreview> {
  const warnings: string[] = [];
  const warn: Notice = (warning) => void warnings.push(warning);
  const read = await readLeague(chunksOf(file), leagueRules(given), warn);
  const { rules, bowlers, matches } = read;
  checkFits(read);
  const week = lastWholeWeek(matches, new Set(sidesOf(matches).map(({ team }) => team)).size);
  const [played, ahead] = [matches.filter((match) => match.week <= week), matches.filter((match) => match.week > week)];
  if (ahead.length > 0) warn(`Most teams have no scores after week ${week}, so those that are there become pre-bowls.`);

  const sheet = leagueSheet(read, { week });
  const lastWeek = sheet.matches.filter((match) => match.week === week);
  const gameCounts = sidesOf(played).map(({ lines }) => lines[0]?.games.length);
  const season = {
    weeks: matches.at(-1)?.week ?? week,
    gamesPerNight: groupBy(gameCounts, (count) => count)
      .sort((a, b) => a.length - b.length)
      .at(-1)?.[0],
    firstLane: pairOf(lastWeek[0]?.teams[0]?.lane ?? 1)[0],
  };
  const teams = teamsFrom([...sidesOf(played).reverse(), ...sidesOf(ahead)], warn);
  return { league: { rules, teams, bowlers, matches, ...season }, sheet: { ...sheet, matches: lastWeek }, warnings };
}

/** What previews must be possible to create. */
function checkFits({ matches, bowlers }: LeagueFile): void {
  let scores = 0;
  for (const { lines } of sidesOf(matches)) for (const line of lines) scores += scoresInLine(line);
  checkSize({ scores, bowlers: bowlers.length });
  const teams = new Set(sidesOf(matches).map(({ team }) => team)).size;
  if (teams > MAX_TEAMS)
    throw new LeagueError("invalid-schedule", `A league has at most ${MAX_TEAMS} teams, not ${teams}.`);
}

const sidesOf = (matches: readonly Match[]): Side[] => matches.flatMap(({ sides }) => sides);

/** A slot belongs to whoever began the team's latest night in it, unless they have bowled for another team since. */
function teamsFrom(latestFirst: readonly Side[], warn: Notice): Team[] {
  const placed = new Set<string | null>();
  const teams = groupBy(latestFirst, ({ team }) => team).map((nights) => {
    const { team: name = "", lines = [] } = nights[0] ?? {};
    const starters = lines.filter(({ games }) => games[0] !== null).sort((a, b) => a.slot - b.slot);
    const roster = starters.map(({ bowler }) => (placed.has(bowler) ? null : bowler));
    for (const bowler of roster) placed.add(bowler);

    const everyone = nights.flatMap((night) => night.lines.flatMap(({ bowler }) => bowler ?? []));
    const regulars = groupBy(everyone, (bowler) => bowler).flatMap((own) =>
      own.length > nights.length / 2 ? own.slice(0, 1) : [],
    );
    const left = regulars.filter((bowler) => !roster.includes(bowler));
    if (left.length > 0)
      warn(
        `The roster of ${name} is its latest lineup, which is without ${left.join(" and ")}. If a substitute bowled, change the roster after the import.`,
      );
    return { name, roster };
  });
  return teams.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
