import { chunksOf } from "../../files/bytes.ts";
import { readLeague } from "../../files/league/read.ts";
import { type LeagueRules, leagueSheet } from "../../league/index.ts";
import { leagueRules } from "../../league/rules.ts";
import type { LeaguePreview, Team } from "../../protocol/schemas/leagues.ts";
import { pairOf } from "../lanes/lanes.ts";

/** Reads a secretary's spreadsheet into the league that it would make. Each team's roster is its latest lineup. */
export async function previewLeague(file: Buffer, rules: Partial<LeagueRules>): Promise<LeaguePreview> {
  const warnings: string[] = [];
  const read = await readLeague(chunksOf(file), leagueRules(rules), (warning) => warnings.push(warning));
  const sheet = leagueSheet(read);
  const rosters = new Map<string, (string | null)[]>();
  const placed = new Set<string | null>();
  for (const { team, lines } of read.matches.flatMap(({ sides }) => sides).reverse()) {
    if (rosters.has(team)) continue;
    // A slot belongs to whoever began the night in it, unless they have bowled for another team since.
    const starters = lines.filter(({ games }) => games[0] !== null).sort((a, b) => a.slot - b.slot);
    rosters.set(
      team,
      starters.map(({ bowler }) => (placed.has(bowler) ? null : bowler)),
    );
    for (const { bowler } of starters) placed.add(bowler);
  }
  const teams: Team[] = Array.from(rosters, ([name, roster]) => ({ name, roster })).sort((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const lastWeek = sheet.matches.filter(({ week }) => week === sheet.week);
  const season = {
    weeks: sheet.week,
    gamesPerNight: lastWeek[0]?.teams[0]?.games.length,
    firstLane: pairOf(lastWeek[0]?.teams[0]?.lane ?? 1)[0],
  };
  return {
    league: { rules: read.rules, teams, bowlers: read.bowlers, matches: read.matches, ...season },
    sheet: { ...sheet, matches: lastWeek },
    warnings,
  };
}
