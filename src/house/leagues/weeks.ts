import { LeagueError, type Pairing } from "../../league/index.ts";
import { checkLines } from "../../league/league.ts";
import { highestScore } from "../../league/rules.ts";
import type { TypedScores, WeekChange } from "../../protocol/schemas/leagues.ts";
import { bowlerIdFor } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { hasBegun, type LeagueSnapshot, leagueLog, type TypedNight, teamOf, weekOf } from "./league-log.ts";
import type { Season } from "./season.ts";

export function checkPairings(pairings: readonly Pairing[], teamCount: number): void {
  const [lanes, teams] = [pairings.map(({ lane }) => lane), pairings.flatMap((pairing) => pairing.teams)];
  if (lanes.some((lane) => lane % 2 === 0) || new Set(lanes).size < lanes.length) {
    throw new LeagueError("invalid-schedule", "Each match needs a pair of its own, named by its odd lane.");
  }
  if (teams.some((team) => team > teamCount) || new Set(teams).size < teams.length) {
    throw new LeagueError("invalid-schedule", `Each of the teams 1 to ${teamCount} bowls at most once a week.`);
  }
}

export function changeWeek(
  draft: Draft,
  league: LeagueSnapshot,
  season: Season,
  number: number,
  change: WeekChange,
): LeagueSnapshot {
  const week = weekOf(league.state, number);
  const { date = week.date, pairings = week.pairings, locked = week.locks !== null } = change;
  if (change.pairings !== undefined && hasBegun(week))
    throw new HouseError("week-begun", `Week ${number} has begun, so its pairings stand.`);
  checkPairings(pairings ?? [], league.state.teams.length);
  const scheduled =
    date === week.date && pairings === week.pairings
      ? league
      : draft.append(leagueLog, league, { type: "week-scheduled", week: number, date, pairings });
  if (locked === (week.locks !== null)) return scheduled;
  const ratings = Array.from(season.names, ([bowlerId, name]) => ({ bowlerId, rating: season.rating(name, number) }));
  const locks = locked ? ratings.flatMap(({ bowlerId, rating }) => (rating ? { bowlerId, ...rating } : [])) : null;
  return draft.append(leagueLog, scheduled, { type: "week-locked", week: number, locks });
}

/** A position round is drawn for good with its first game or score. */
export function drawWeek(draft: Draft, league: LeagueSnapshot, season: Season, number: number): LeagueSnapshot {
  const { date, pairings } = weekOf(league.state, number);
  return pairings
    ? league
    : draft.append(leagueLog, league, {
        type: "week-scheduled",
        week: number,
        date,
        pairings: season.pairings(number),
      });
}

/** A night of which only a part is typed, such as one bowler's pre-bowl, waits for the rest of the lineup. */
export function withWholeLineup(season: Season, team: number, scores: TypedScores): TypedScores {
  const unbowled = Array<null>(season.state.gamesPerNight).fill(null);
  const lines = scores.lines.map((line) => ({ ...line, games: [...line.games, ...unbowled.slice(line.games.length)] }));
  if (lines.some(({ games }) => games.length > unbowled.length))
    throw new LeagueError("invalid-score", `A night has ${unbowled.length} games.`);
  const others = teamOf(season.state, team).roster.flatMap((id, index) =>
    lines.some(({ slot }) => slot === index + 1) ? [] : { bowler: season.nameOf(id), slot: index + 1, games: unbowled },
  );
  return lines.length === 0 ? scores : { ...scores, lines: [...lines, ...others] };
}

/** Replaces what has been typed for one team's night. */
export async function typeScores(
  draft: Draft,
  league: LeagueSnapshot,
  number: number,
  team: number,
  { bowledOn = null, lines }: TypedScores,
): Promise<LeagueSnapshot> {
  const { state } = league;
  const [week, { name }] = [weekOf(state, number), teamOf(state, team)];
  if (!week.pairings?.some(({ teams }) => teams.includes(team)))
    throw new LeagueError("invalid-schedule", `${name} does not bowl in week ${number}.`);
  checkLines(`Week ${number}, ${name}`, lines, highestScore(state.rules));

  const gameCount = Math.max(0, ...lines.map(({ games }) => games.length));
  const entered = new Set(
    [...week.typed].flatMap(([other, night]) =>
      other === team ? [] : night.lines.filter(isBowled).map(({ bowlerId }) => bowlerId),
    ),
  );
  const stored: TypedNight["lines"][number][] = [];
  for (const { bowler, slot, games } of lines) {
    const line = {
      bowlerId: bowler === null ? null : await bowlerIdFor(draft, bowler),
      slot,
      games: Array.from({ length: gameCount }, (_, game) => games[game] ?? null),
    };
    if (isBowled(line) && entered.has(line.bowlerId))
      throw new LeagueError("invalid-lineup", `Week ${number}: ${bowler} is entered twice.`);
    if (isBowled(line)) entered.add(line.bowlerId);
    stored.push(line);
  }
  return draft.append(leagueLog, league, { type: "scores-typed", week: number, team, bowledOn, lines: stored });
}

const isBowled = ({ games }: TypedNight["lines"][number]): boolean =>
  games.some((score) => score !== null && typeof score !== "string");
