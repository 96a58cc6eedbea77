import { LeagueError } from "../../league/index.ts";
import { checkLines, isBowled } from "../../league/league.ts";
import { highestScore } from "../../league/rules.ts";
import type { TypedScores } from "../../protocol/schemas/leagues.ts";
import { bowlerIdFor } from "../bowlers/bowlers.ts";
import type { Draft } from "../ledger/draft.ts";
import {
  isUnderWay,
  type LeagueSnapshot,
  type LeagueState,
  leagueLog,
  type TypedNight,
  teamOf,
  weekOf,
} from "./league-log.ts";
import { seatPreBowls } from "./pre-bowls.ts";
import type { Seasons } from "./seasons.ts";
import { drawWeek } from "./weeks.ts";

type Lines = TypedNight["lines"];

/** Replaces what has been typed for one team's night. */
export async function typeScores(
  draft: Draft,
  seasons: Seasons,
  before: LeagueSnapshot,
  week: number,
  team: number,
  { bowledOn = null, lines: given }: TypedScores,
): Promise<LeagueSnapshot> {
  const lines = withWholeLineup(before.state, week, team, await linesFor(draft, before.state, week, team, given));
  const earlier = await seasons.of(draft, before);
  for (const { bowlerId, games } of lines) {
    const bowler = earlier.nameOf(bowlerId);
    const other = games.some(isBowled) && earlier.otherTeamOf(bowler, week, teamOf(before.state, team).name);
    if (other) throw new LeagueError("invalid-lineup", `Week ${week}: ${bowler} bowls for ${other}.`);
  }
  let league = draft.append(leagueLog, before, { type: "scores-typed", week, team, bowledOn, lines });
  // A pre-bowl must not draw a position round from standings that are still to change.
  if (isUnderWay(league.state, weekOf(league.state, week)) || earlier.isComplete(week - 1))
    league = drawWeek(draft, league, earlier, week);
  if (weekOf(league.state, week).games.length > 0)
    await seatPreBowls(draft, await seasons.of(draft, league), week, team);
  return league;
}

/** Checks a team's lines, and gives them as they are stored. */
export async function linesFor(
  draft: Draft,
  state: LeagueState,
  number: number,
  team: number,
  lines: TypedScores["lines"],
): Promise<Lines> {
  const [{ pairings, typed }, { name }] = [weekOf(state, number), teamOf(state, team)];
  if (pairings?.every(({ teams }) => !teams.includes(team)))
    throw new LeagueError("invalid-schedule", `${name} does not bowl in week ${number}.`);
  checkLines(`Week ${number}, ${name}`, lines, highestScore(state.rules));

  const others = [...typed].flatMap(([other, night]) => (other === team ? [] : night.lines));
  const entered = new Set(others.filter(({ games }) => games.some(isBowled)).map(({ bowlerId }) => bowlerId));
  const stored: Lines[number][] = [];
  for (const { bowler, slot, games } of lines) {
    const bowlerId = bowler === null ? null : await bowlerIdFor(draft, bowler);
    if (games.some(isBowled)) {
      if (entered.has(bowlerId)) throw new LeagueError("invalid-lineup", `Week ${number}: ${bowler} is entered twice.`);
      entered.add(bowlerId);
    }
    stored.push({ bowlerId, slot, games });
  }
  return withGames(stored, Math.max(0, ...lines.map(({ games }) => games.length)));
}

const withGames = (lines: Lines, length: number): Lines =>
  lines.map((line) => ({ ...line, games: Array.from({ length }, (_, game) => line.games[game] ?? null) }));

/** A night of which only a part is typed, such as one bowler's pre-bowl, waits for the rest of the lineup. */
export function withWholeLineup(state: LeagueState, number: number, team: number, typed: Lines): Lines {
  if (typed.length === 0) return typed;
  const week = weekOf(state, number);
  // An imported week may have had more or fewer games than the league's usual night.
  const usual =
    Math.max(0, ...Array.from(week.typed.values(), ({ lines }) => lines[0]?.games.length ?? 0)) || state.gamesPerNight;
  const count = Math.max(usual, ...typed.map(({ games }) => games.findLastIndex((score) => score !== null) + 1));
  const most = Math.max(usual, state.gamesPerNight);
  if (count > most) throw new LeagueError("invalid-score", `A night has ${most} games.`);

  const missing = teamOf(state, team).roster.flatMap((bowlerId, index) =>
    typed.some(({ slot }) => slot === index + 1) ? [] : { bowlerId, slot: index + 1, games: [] },
  );
  // A vacancy stays open for a substitute for as long as anybody else is still to bowl.
  const isOver = week.games.length === 0 && missing.every(({ bowlerId }) => bowlerId === null);
  const rest = missing.map((line) => ({
    ...line,
    games: Array.from({ length: count }, (_, game) =>
      isOver && typed.some(({ games }) => games[game] != null) ? ("vacant" as const) : null,
    ),
  }));
  return withGames([...typed, ...rest], count);
}
