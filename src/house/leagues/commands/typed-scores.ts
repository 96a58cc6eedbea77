import { LeagueError, type Line, type Score } from "../../../league/index.ts";
import { checkLines, MAX_SLOTS } from "../../../league/league.ts";
import { highestScore } from "../../../league/rules.ts";
import type { TypedScores } from "../../../protocol/schemas/leagues.ts";
import { bowlerIdsFor, nameOfBowler } from "../../bowlers/bowlers.ts";
import { withValue } from "../../ledger/maps.ts";
import { BowlerId, Id, List, OrNull, Shape, Text } from "../../ledger/stored.ts";
import { inWeek, withBowlers } from "../log/edits.ts";
import type { LeagueEvent } from "../log/events.ts";
import { StoredScore } from "../log/shapes.ts";
import {
  findTeam,
  findWeek,
  type LeagueState,
  lineupOf,
  matchOfTeam,
  type TypedLine,
  type Week,
  weekNumbered,
} from "../log/state.ts";
import { changeOf, dayInWords, listed, type Step, scoreInWords, teamInWeek, whoIs } from "../reading/phrases.ts";
import { hasLaneGames, isComplete, isUnderWay } from "../reading/progress.ts";
import { slotsOnLanes } from "../reading/slot-results.ts";
import { drawWeek } from "../schedule/weeks.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

/** Replaces what has been typed for one team's night. */
export async function typeScores(
  { draft, state, stateAfter }: LeagueAtHand,
  weekNumber: number,
  team: number,
  { bowledOn = null, lines: given }: TypedScores,
): Promise<LeagueEvent[]> {
  const week = weekNumbered(state, weekNumber);
  const named: Line[] = [];
  for (const { bowler, ...line } of given)
    named.push({ bowler: typeof bowler === "number" ? await nameOfBowler(draft, bowler) : bowler, ...line });
  const names = named.flatMap(({ bowler }) => bowler ?? []);
  const ids = await bowlerIdsFor(draft, names);
  const lines = withWholeLineup(state, week, team, linesWithIds(state, week, team, named, ids));
  const typed = { type: "scores-typed", week: week.id, team, bowledOn, lines } as const;
  const after = stateAfter([typed]);
  const typedWeek = weekNumbered(after, weekNumber);
  return isDueToBeDrawn(after, typedWeek) ? [typed, ...(await drawWeek(draft, after, typedWeek))] : [typed];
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
  const extra = lines.find(({ slot, games }) => slot > slots && games.some((score) => score !== null));
  if (extra) {
    const reason = `Week ${week.number}: ${name} has no slot ${extra.slot} on the lanes.`;
    throw new LeagueError("invalid-lineup", `${reason} Give a substitute the slot of the bowler replaced.`);
  }

  const gameCount = Math.max(0, ...lines.map(({ games }) => games.length));
  return lines.map(({ bowler, slot, games }) => {
    const bowlerId = bowler === null ? null : (ids.get(bowler) as number);
    return { bowlerId, slot, games: toLength(games, gameCount) };
  });
}

function toLength(games: TypedLine["games"], length: number): TypedLine["games"] {
  return games.length === length ? games : Array.from({ length }, (_, game) => games[game] ?? null);
}

/** A night of which only a part is typed, such as one bowler's pre-bowl, waits for the rest of the week's lineup. */
export function withWholeLineup(state: LeagueState, week: Week, team: number, typed: TypedLine[]): TypedLine[] {
  if (typed.length === 0) return typed;
  const gameCount = gameCountOf(state, week, typed);
  const lines = typed.map((line) => ({ ...line, games: toLength(line.games, gameCount) }));

  const untyped: TypedLine[] = [];
  for (const [index, bowlerId] of lineupOf(week, team).entries())
    if (!typed.some(({ slot }) => slot === index + 1)) untyped.push({ bowlerId, slot: index + 1, games: [] });

  // A vacancy stays open for a substitute for as long as anybody else is still to bowl.
  const areAllVacant = !hasLaneGames(week) && untyped.every(({ bowlerId }) => bowlerId === null);
  const games = Array.from({ length: gameCount }, (_, game): Score | null => {
    const isBowled = lines.some((line) => line.games[game] !== null);
    return areAllVacant && isBowled ? "vacant" : null;
  });
  return [...lines, ...untyped.map((line) => ({ ...line, games }))];
}

/** An imported week may have had more or fewer games than the league's usual night. */
function gameCountOf({ gamesPerNight }: LeagueState, week: Week, typed: readonly TypedLine[]): number {
  let ofWeek = 0;
  for (const { lines } of week.typed.values()) ofWeek = Math.max(ofWeek, lines[0]?.games.length ?? 0);

  let count = ofWeek || gamesPerNight;
  for (const { games } of typed) count = Math.max(count, games.findLastIndex((score) => score !== null) + 1);
  const most = Math.max(ofWeek, gamesPerNight);
  if (count > most) throw new LeagueError("invalid-score", `A night has ${most} games.`);
  return count;
}

const StoredLine = Shape({ bowlerId: OrNull(BowlerId), slot: Id, games: List(StoredScore) });

export const typedScoreEvents = [
  leagueEvent(
    "scores-typed",
    { week: Id, team: Id, bowledOn: OrNull(Text), lines: List(StoredLine) },
    {
      apply(state, { week, team, bowledOn, lines }, at) {
        const bowlers = lines.map(({ bowlerId }) => bowlerId);
        return inWeek(withBowlers(state, bowlers), week, ({ typed, date }) => {
          const night = { bowledOn, dueOn: date, lines, typedAt: typed.get(team)?.typedAt ?? at };
          return { typed: withValue(typed, team, lines.length > 0 ? night : undefined) };
        });
      },
      sentence({ week, team, lines, bowledOn }, step) {
        const was = findWeek(step.before, week).typed.get(team);
        const changes = linesChanged(step, was?.lines ?? [], lines);
        if (was && lines.length > 0)
          changes.push(...changeOf("the day bowled", dayInWords(was.bowledOn), dayInWords(bowledOn)));
        else if (bowledOn) changes.push(`bowled on ${dayInWords(bowledOn)}`);
        return `${teamInWeek(step, { week, team })}: ${listed(changes, "no score changed")}`;
      },
    },
  ),
];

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
  for (const { bowlerId, slot, games } of lines) {
    if (games.some((score) => score !== null))
      scored.set(`${slot} ${bowlerId}`, { bowlerId, games: games.map(scoreInWords).join(" ") });
  }
  return scored;
}
