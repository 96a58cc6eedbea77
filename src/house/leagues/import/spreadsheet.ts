import { isDeepStrictEqual } from "node:util";
import type { Facts, RosterSpan } from "../../../files/league/facts.ts";
import { scoreRows, scoresHeader, startCsv } from "../../../files/league/write.ts";
import type { Line, Match } from "../../../league/index.ts";
import { misspeltNames } from "../../../league/near-names.ts";
import type { LeagueFiles } from "../../../protocol/schemas/league/files.ts";
import type { Source } from "../../ledger/log.ts";
import { Pacer } from "../../pacer.ts";
import { ruleChangesIn } from "../commands/settings.ts";
import type { LeagueState, Roster, Week } from "../log/state.ts";
import { Names } from "../reading/names.ts";
import { latestWeekOf } from "../reading/progress.ts";
import { bowledMatchesOf, rulesOfWeek } from "../reading/season.ts";
import { startersOf } from "../reading/starters.ts";
import { formatRulesFile } from "./rules-file.ts";

/** A league as the three files that `pinfall league sheet` and the import read. */
export async function leagueFiles(source: Source, state: LeagueState): Promise<LeagueFiles> {
  const names = await Names.of(source, state);
  const start = names.start(state.start);
  return {
    scores: await scoresCsv(state, names),
    rules: formatRulesFile({ rules: rulesOfWeek(state, state.weeks[0] ?? state), facts: factsOf(state, names) }),
    start: start && startCsv(start),
  };
}

async function scoresCsv(state: LeagueState, names: Names): Promise<string> {
  const pacer = new Pacer();
  const matches: Match[] = [];
  let gameCount = 1;
  for (const week of state.weeks) {
    for (const match of bowledMatchesOf(state, week)) {
      const [line] = match.sides.flatMap(({ lines }) => lines);
      if (!line) continue;
      gameCount = Math.max(gameCount, ...match.sides.map(({ lines }) => lines[0]?.games.length ?? 0));
      matches.push(named(match, week, line.games.length, names));
      await pacer.letOthersRun();
    }
  }
  const entering = new Map(
    Array.from((state.weeks[0] ?? state).enteringAverages, ([id, average]) => [names.bowler(id), average]),
  );
  const rows = await pacer.map(matches, (match) => scoreRows(match, gameCount, (name) => entering.get(name) ?? null));
  return scoresHeader(gameCount) + rows.join("");
}

/** A team that has not bowled its half of a match is written too, or its opponent would read back with a bye. */
function named(match: Match<number>, week: Week, gameCount: number, names: Names): Match {
  const games = Array<null>(gameCount).fill(null);
  const awaited = (team: number): Line<number>[] =>
    startersOf(week, team).map((id, index) => ({ bowler: id, slot: index + 1, games }));
  const sides = match.sides.map(({ team, lane, lines, bowledOn, totals }) => ({
    team: names.team(team),
    lane,
    bowledOn: bowledOn ?? week.date,
    totals,
    lines: (lines.length > 0 ? lines : awaited(team)).map((line) => ({
      ...line,
      ...(line.bowledOn === null && { bowledOn: week.date }),
      bowler: names.bowlerOrVacancy(line.bowler),
    })),
  }));
  return { week: match.week, sides };
}

function factsOf(state: LeagueState, names: Names): Facts {
  const { weeks } = state;
  const { rosters } = weeks[latestWeekOf(state) - 1] ?? state;
  const first = weeks[0] ?? state;
  return {
    teams: state.teams.map(({ id, name }) => ({ name, roster: rosters.get(id)?.map(names.bowlerOrVacancy) ?? [null] })),
    otherRosters: state.teams.flatMap(({ id }) => otherRostersOf(state, id, rosters.get(id) ?? [null], names)),
    bowlers: [
      ...Array.from(first.enteringAverages, ([id, enteringAverage]) => ({ name: names.bowler(id), enteringAverage })),
      ...lookalikesIn(state, names).map((name) => ({ name, enteringAverage: null })),
    ],
    ruleChanges: ruleChangesIn(weeks, (week) => rulesOfWeek(state, week)),
    averageChanges: averageChangesIn(state, names),
    adjustments: weeks.flatMap(({ number: week, adjustments }) =>
      Array.from(adjustments, ([team, adjustment]) => ({ week, team: names.team(team), ...adjustment })),
    ),
    playoffWeeks: weeks.filter(({ playoff }) => playoff).map(({ number }) => number),
    divisions: Array.from(state.divisions, ([team, division]) => ({ team: names.team(team), division })),
    categories: Array.from(state.categories, ([id, category]) => ({ bowler: names.bowler(id), category })),
    dates: weeks.map(({ number: week, date, isPostponed }) => ({
      week,
      date,
      ...(isPostponed && { postponed: true }),
    })),
    locks: weeks.flatMap(({ number: week, lock }) =>
      [...(lock?.ratings ?? [])].flatMap(([id, held]) => (held ? { week, bowler: names.bowler(id), ...held } : [])),
    ),
  };
}

/** Bowlers with starting figures whose names are nearly another's. Once listed, they read back without a question. */
function lookalikesIn(state: LeagueState, names: Names): string[] {
  const { enteringAverages } = state.weeks[0] ?? state;
  const carried = [...state.start.bowlers.keys()].filter((id) => !enteringAverages.has(id));
  const others = [...state.bowlers].filter((id) => !state.start.bowlers.has(id));
  return misspeltNames(carried.map(names.bowler), others.map(names.bowler)).map(({ name }) => name);
}

function otherRostersOf({ weeks }: LeagueState, id: number, usual: Roster, names: Names): RosterSpan[] {
  const rosterIn = (week: Week | undefined): Roster | null => week?.rosters.get(id) ?? null;
  const changes = weeks.filter(
    (week, index) => index === 0 || !isDeepStrictEqual(rosterIn(week), rosterIn(weeks[index - 1])),
  );
  return changes.flatMap((week, index) => {
    if (isDeepStrictEqual(rosterIn(week), usual)) return [];
    const next = changes[index + 1];
    const roster = rosterIn(week)?.map(names.bowlerOrVacancy) ?? null;
    return { team: names.team(id), fromWeek: week.number, ...(next && { toWeek: next.number - 1 }), roster };
  });
}

function averageChangesIn({ weeks }: LeagueState, names: Names): Facts["averageChanges"] {
  const changes = [];
  for (const [index, week] of weeks.slice(1).entries()) {
    const before = (weeks[index] as Week).enteringAverages;
    if (week.enteringAverages === before) continue;
    for (const [id, enteringAverage] of week.enteringAverages) {
      if (enteringAverage !== (before.get(id) ?? null))
        changes.push({ fromWeek: week.number, name: names.bowler(id), enteringAverage });
    }
  }
  return changes;
}
