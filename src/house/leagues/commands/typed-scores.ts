import { LeagueError, type Line, type Score } from "../../../league/index.ts";
import { checkLines, checkTotals, dayOfLine, hasScore, isBowled, MAX_SLOTS } from "../../../league/league.ts";
import { highestScore } from "../../../league/rules.ts";
import type { TypedScores } from "../../../protocol/schemas/league/leagues.ts";
import { bowlerIdsFor, nameOfBowler } from "../../bowlers/bowlers.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { withValue } from "../../ledger/maps.ts";
import { Id } from "../../ledger/stored.ts";
import { inWeek, withBowlers } from "../log/edits.ts";
import { NightFields } from "../log/shapes.ts";
import {
  findTeam,
  findWeek,
  type LeagueState,
  lineupOf,
  matchOfTeam,
  type TypedLine,
  type TypedNight,
  type Week,
  weekNumbered,
} from "../log/state.ts";
import { changeOf, dayInWords, listed, type Step, scoreInWords, teamInWeek, whoIs } from "../reading/phrases.ts";
import { hasLaneGames, isComplete, isUnderWay } from "../reading/progress.ts";
import { slotsOnLanes } from "../reading/slot-results.ts";
import type { PairingEvent } from "../schedule/pairing.ts";
import { drawWeek } from "../schedule/weeks.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

/** Replaces what has been typed for one team's night. */
export async function typeScores(
  league: LeagueAtHand,
  weekNumber: number,
  team: number,
  scores: TypedScores,
): Promise<(ScoresTyped | PairingEvent)[]> {
  const typed = await scoresTyped(league, weekNumbered(league.state, weekNumber), team, scores);
  return [typed, ...(await drawIfDue(league, weekNumber, [typed]))];
}

export async function scoresTyped(
  { draft, state }: LeagueAtHand,
  week: Week,
  team: number,
  { bowledOn = null, lines: given, totals: givenTotals }: TypedScores,
): Promise<ScoresTyped> {
  const named: Line[] = [];
  for (const { bowler, ...line } of given)
    named.push({ bowler: typeof bowler === "number" ? await nameOfBowler(draft, bowler) : bowler, ...line });
  const names = named.flatMap(({ bowler }) => bowler ?? []);
  const ids = await bowlerIdsFor(draft, names);
  const dated = withOwnDays(linesWithIds(state, week, team, named, ids), bowledOn, week.typed.get(team));
  const night = withWholeLineup(state, week, team, { lines: dated, totals: givenTotals });
  return { type: "scores-typed", week: week.id, team, bowledOn, ...night };
}

/** The draw of a position round that these scores bring about. */
export async function drawIfDue(
  { draft, stateAfter }: LeagueAtHand,
  weekNumber: number,
  typed: readonly ScoresTyped[],
): Promise<PairingEvent[]> {
  const after = stateAfter(typed);
  const week = weekNumbered(after, weekNumber);
  return isDueToBeDrawn(after, week) ? drawWeek(draft, after, week) : [];
}

/**
 * A day belongs to a bowler's line. The team's day is for whoever has newly bowled, and a line that was typed before keeps
 * its own. Only where nobody is new does another day for the team correct them all.
 */
function withOwnDays(lines: readonly TypedLine[], bowledOn: string | null, was: TypedNight | undefined): TypedLine[] {
  const earlier = (line: TypedLine): TypedLine | undefined =>
    was?.lines.find(({ bowlerId, games }) => bowlerId === line.bowlerId && games.some(isBowled));
  const hasNewLine = lines.some((line) => line.games.some(isBowled) && !earlier(line));
  const areDaysKept = hasNewLine || bowledOn === was?.bowledOn;
  return lines.map((line) => {
    const { bowledOn: given, ...undated } = line;
    const kept = areDaysKept ? earlier(line) : undefined;
    const day = given === undefined && kept && was ? dayOfLine(kept, was) : dayOfLine(line, { bowledOn });
    return day === bowledOn ? undated : { bowledOn: day, ...undated };
  });
}

/** A pre-bowl must not draw a position round from standings that are still to change. */
function isDueToBeDrawn(state: LeagueState, week: Week): boolean {
  if (week.matches) return false;
  const previous = state.weeks.slice(0, week.number - 1).findLast(({ matches }) => matches?.length !== 0);
  return isUnderWay(week) || (previous !== undefined && isComplete(state, previous));
}

/** Checks a team's lines, and gives them as they are stored. */
export function linesWithIds(
  state: LeagueState,
  week: Week,
  team: number,
  lines: readonly Line[],
  ids: ReadonlyMap<string, number>,
): TypedLine[] {
  const { name } = findTeam(state, team);
  if (week.matches ? !matchOfTeam(week, team) : !week.rosters.has(team))
    throw new LeagueError("invalid-schedule", `${name} does not bowl in week ${week.number}.`);
  checkLines(`Week ${week.number}, ${name}`, lines, highestScore(state.rules));
  const slots = slotsOnLanes(week, team) ?? MAX_SLOTS;
  const extra = lines.find((line) => line.slot > slots && hasScore(line));
  if (extra) {
    const reason = `Week ${week.number}: ${name} has no slot ${extra.slot} on the lanes.`;
    throw new LeagueError("invalid-lineup", `${reason} Give a substitute the slot of the bowler replaced.`);
  }

  const gameCount = Math.max(0, ...lines.map(({ games }) => games.length));
  return lines.map(({ bowler, slot, games, bowledOn }) => {
    const bowlerId = bowler === null ? null : (ids.get(bowler) as number);
    return { bowlerId, slot, games: toLength(games, gameCount), ...(bowledOn !== undefined && { bowledOn }) };
  });
}

function toLength<Game>(games: readonly (Game | null)[], length: number): readonly (Game | null)[] {
  return games.length === length ? games : Array.from({ length }, (_, game) => games[game] ?? null);
}

type Typed = Pick<TypedNight, "lines" | "totals">;

/** A night of which only a part is typed, such as one bowler's pre-bowl, waits for the rest of the week's lineup. */
export function withWholeLineup(state: LeagueState, week: Week, team: number, night: Typed): Typed {
  const { lines: typed, totals } = night;
  const hasTotals = totals && [...totals.scratch, ...(totals.handicap ?? [])].some((figure) => figure !== null);
  if (typed.length === 0 && !hasTotals) return { lines: [] };
  const gameCount = gamesInNight(state, week, [...typed, { games: totals?.scratch ?? [] }]);
  const lines = typed.map((line) => ({ ...line, games: toLength(line.games, gameCount) }));

  const untyped: TypedLine[] = [];
  for (const [index, bowlerId] of lineupOf(week, team).entries())
    if (!typed.some(({ slot }) => slot === index + 1)) untyped.push({ bowlerId, slot: index + 1, games: [] });

  // A vacancy stays open for a substitute for as long as anybody else is still to bowl.
  const areAllVacant = !hasLaneGames(week) && untyped.every(({ bowlerId }) => bowlerId === null);
  const games = Array.from({ length: gameCount }, (_, game): Score | null => {
    const isScored = lines.some((line) => line.games[game] !== null);
    return areAllVacant && isScored ? "vacant" : null;
  });
  const whole = [...lines, ...untyped.map((line) => ({ ...line, games }))];
  if (!hasTotals) return { lines: whole };
  checkTotalsFit(state, week, team, { lines: whole, totals });
  return { lines: whole, totals: { ...totals, scratch: toLength(totals.scratch, gameCount) } };
}

function checkTotalsFit(state: LeagueState, week: Week, team: number, { lines, totals }: Typed): void {
  const where = `Week ${week.number}, ${findTeam(state, team).name}`;
  checkTotals(
    where,
    { lines: lines.map(({ bowlerId, ...line }) => ({ bowler: bowlerId, ...line })), totals },
    week.rules,
  );
  const onLanes = matchOfTeam(week, team)?.games.find(({ number }) => (totals?.scratch[number - 1] ?? null) !== null);
  if (onLanes)
    throw new LeagueError(
      "invalid-score",
      `${where}: game ${onLanes.number} is on the lanes, so type its bowlers' scores.`,
    );
}

/** An imported week may have had more or fewer games than the league's usual night. */
function gamesInNight({ gamesPerNight }: LeagueState, week: Week, typed: readonly Pick<TypedLine, "games">[]): number {
  let ofWeek = 0;
  for (const { lines } of week.typed.values()) ofWeek = Math.max(ofWeek, lines[0]?.games.length ?? 0);

  let count = ofWeek || gamesPerNight;
  for (const { games } of typed) count = Math.max(count, games.findLastIndex((score) => score !== null) + 1);
  const most = Math.max(ofWeek, gamesPerNight);
  if (count > most) throw new LeagueError("invalid-score", `A night has ${most} games.`);
  return count;
}

export type ScoresTyped = EventOf<typeof typedScoreEvents>;

export const typedScoreEvents = [
  leagueEvent(
    "scores-typed",
    { week: Id, team: Id, ...NightFields },
    {
      apply(state, { week, team, bowledOn, lines, totals }, at) {
        const bowlers = lines.map(({ bowlerId }) => bowlerId);
        return inWeek(withBowlers(state, bowlers), week, ({ typed, date }) => {
          const night = { bowledOn, dueOn: date, lines, totals, typedAt: typed.get(team)?.typedAt ?? at };
          return { typed: withValue(typed, team, lines.length > 0 ? night : undefined) };
        });
      },
      sentence({ week, team, lines, bowledOn, totals }, step) {
        const was = findWeek(step.before, week).typed.get(team);
        const changes = linesChanged(step, was?.lines ?? [], lines);
        changes.push(...changeOf("the team's totals", totalsInWords(was?.totals), totalsInWords(totals)));
        if (was && lines.length > 0)
          changes.push(...changeOf("the day bowled", dayInWords(was.bowledOn), dayInWords(bowledOn)));
        else if (bowledOn) changes.push(`bowled on ${dayInWords(bowledOn)}`);
        return `${teamInWeek(step, { week, team })}: ${listed(changes, "no score changed")}`;
      },
    },
  ),
];

function totalsInWords(totals: TypedNight["totals"]): string {
  if (!totals) return "none";
  const handicap = totals.handicap ? ` with handicaps of ${totals.handicap.map(scoreInWords).join(" ")}` : "";
  return totals.scratch.map(scoreInWords).join(" ") + handicap;
}

/** The lines of a typed night that are new, gone or different. */
function linesChanged(step: Step, before: readonly TypedLine[], after: readonly TypedLine[]): string[] {
  const [was, now] = [before, after].map(scoredLines) as [ScoredLines, ScoredLines];
  const changes: string[] = [];
  for (const [key, { bowlerId, games }] of now) {
    const old = was.get(key)?.games;
    const name = whoIs(step, bowlerId);
    changes.push(...(old === undefined ? [`${name} ${games}`] : changeOf(name, old, games)));
  }
  for (const [key, { bowlerId, games }] of was)
    if (!now.has(key)) changes.push(`${whoIs(step, bowlerId)}'s ${games} taken out`);
  return changes;
}

type ScoredLines = Map<string, { bowlerId: number | null; games: string }>;

function scoredLines(lines: readonly TypedLine[]): ScoredLines {
  const scored: ScoredLines = new Map();
  for (const { bowlerId, slot, games, bowledOn } of lines) {
    const day = bowledOn ? ` on ${dayInWords(bowledOn)}` : "";
    if (hasScore({ games }))
      scored.set(`${slot} ${bowlerId}`, { bowlerId, games: games.map(scoreInWords).join(" ") + day });
  }
  return scored;
}
