import type { Rules } from "../../../bowling/index.ts";
import { pairOf } from "../../../bowling/pairs.ts";
import { chunksOf } from "../../../files/bytes.ts";
import type { Mapping } from "../../../files/columns/mapping.ts";
import type { Notice } from "../../../files/errors.ts";
import { groupBy } from "../../../files/group-by.ts";
import { type Facts, withFacts } from "../../../files/league/facts.ts";
import { type LeagueFile, readLeague } from "../../../files/league/read.ts";
import { type Member, readStart } from "../../../files/league/start.ts";
import { nearNames } from "../../../files/names.ts";
import type { TableOptions } from "../../../files/tables/kind.ts";
import { LeagueError, type LeagueRules, leagueSheet, type Match, type Side } from "../../../league/index.ts";
import { gameCountOf } from "../../../league/league.ts";
import { weekOfStart } from "../../../league/league-sheet.ts";
import { highestScore, leagueRules, warningsAbout } from "../../../league/rules.ts";
import { MAX_TEAMS } from "../../../league/schedule/schedule.ts";
import type { LeaguePreview, StartPreview } from "../../../protocol/schemas/league/files.ts";
import { checkSize, scoresInMatches } from "../log/size.ts";
import { teamsFrom } from "./imported-teams.ts";
import { lastWholeWeek } from "./joined-season.ts";

/** Reads a secretary's spreadsheet into the league that it would make. */
export async function previewLeague(
  file: Buffer,
  given: Partial<LeagueRules>,
  facts: Facts = {},
  { showMapping, knownNames = [], ...options }: TableOptions & { readonly knownNames?: readonly string[] } = {},
): Promise<LeaguePreview> {
  const rules = leagueRules(given);
  const warnings = warningsAbout(rules);
  const warn: Notice = (warning) => void warnings.push(warning);
  let mapping: Mapping | undefined;
  function keepMapping(found: Mapping): void {
    mapping = found;
    showMapping?.(found);
  }
  const scores = await readLeague(chunksOf(file), rules, warn, { ...options, showMapping: keepMapping });
  const read = withFacts(scores, facts, warn);
  const names = read.bowlers.map(({ name }) => name);
  for (const warning of nearNames(names, knownNames)) if (!warnings.includes(warning)) warn(warning);
  const { matches } = read;
  checkFits(read);
  const week = lastWholeWeek(read, teamCountIn(matches));
  const played = matches.filter((match) => match.week <= week);
  if (played.length < matches.length)
    warn(`Most teams have no scores after week ${week}, so those that are there become pre-bowls.`);

  const sheet = leagueSheet(read, { week });
  const lastWeek = sheet.matches.filter((match) => match.week === week);
  const season = {
    weeks: Math.max(matches.at(-1)?.week ?? week, ...(read.dates ?? []).map((dated) => dated.week)),
    gamesPerNight: usualGameCount(played),
    firstLane: pairOf(lastWeek[0]?.teams[0]?.lane ?? 1)[0],
    start: read.start && { ...read.start, week: weekOfStart(read) },
  };
  const league = { ...read, ...teamsFrom(read, week, warn), ...season };
  return { league, sheet: { ...sheet, matches: lastWeek }, mapping: mapping as Mapping, warnings };
}

/** Until the league's discipline is known, the scores may be as high as those of any. */
export async function previewStart(
  file: Buffer,
  discipline: Rules = "five-pin",
  options: TableOptions = {},
): Promise<Omit<StartPreview, "mapping">> {
  const warnings: string[] = [];
  const members: Member[] = [];
  const start = await readStart(
    chunksOf(file),
    highestScore({ discipline }),
    (warning) => void warnings.push(warning),
    { ...options, showMembers: (found) => void members.push(...found) },
  );
  return { start, members, warnings };
}

/** What previews must be possible to create. */
function checkFits({ matches, bowlers }: LeagueFile): void {
  checkSize({ scores: scoresInMatches(matches), bowlers: bowlers.length });
  const teams = teamCountIn(matches);
  if (teams > MAX_TEAMS)
    throw new LeagueError("invalid-schedule", `A league has at most ${MAX_TEAMS} teams, not ${teams}.`);
}

/** The number of games that most teams' nights have. Of two such it is the one that came later. */
function usualGameCount(matches: readonly Match[]): number | undefined {
  const counts = sidesOf(matches).map(gameCountOf);
  const rarestFirst = groupBy(counts, (count) => count).sort((a, b) => a.length - b.length);
  return rarestFirst.at(-1)?.[0];
}

const teamCountIn = (matches: readonly Match[]): number => new Set(sidesOf(matches).map(({ team }) => team)).size;

const sidesOf = (matches: readonly Match[]): Side[] => matches.flatMap(({ sides }) => sides);
