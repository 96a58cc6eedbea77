import { pairOf } from "../../bowling/pairs.ts";
import { MAX_GAMES, MAX_SLOTS, type Score } from "../../league/league.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import type { NightRow, ScoreRow } from "./rows.ts";

/** One week's rows, each with a lane. Where the file gives none, teams take theirs in the order of their first rows. */
export function withLanes(rows: readonly ScoreRow[], notice: Notice): (ScoreRow & NightRow)[] {
  const byOpponent = lanesByOpponent(rows, notice);
  const onPair = new Map<number, string[]>();
  return rows.map((row) => {
    const { meeting, team, week, line } = row;
    if ("lane" in meeting) return { lane: meeting.lane, ...row };
    if ("opponent" in meeting) return { lane: byOpponent.get(team) as number, ...row };
    const teams = onPair.get(meeting.pair) ?? [];
    onPair.set(meeting.pair, teams);
    if (!teams.includes(team)) teams.push(team);
    if (teams.length > 2)
      throw new FileError("bad-row", `in week ${week} three teams are on one pair: ${teams.join(", ")}`, line);
    return { lane: meeting.pair + teams.indexOf(team), ...row };
  });
}

function lanesByOpponent(rows: readonly ScoreRow[], notice: Notice): Map<string, number> {
  const opponents = opponentsIn(rows);
  const present = new Set(rows.map(({ team }) => team));
  const lanes = new Map<string, number>();
  let lane = 1;
  for (const [team, { opponent, row }] of opponents) {
    if (lanes.has(team) || !present.has(team)) continue;
    lanes.set(team, lane);
    if (opponent !== null && present.has(opponent)) lanes.set(opponent, lane + 1);
    else if (opponent !== null)
      notice(`Line ${row.line}: ${opponent} has no scores in week ${row.week}, so ${team} has a bye.`);
    lane += 2;
  }
  return lanes;
}

/** Whom each team met, and the row that first says so. Every row of both teams must agree. */
function opponentsIn(rows: readonly ScoreRow[]): Map<string, { opponent: string | null; row: ScoreRow }> {
  const met = new Map<string, { opponent: string | null; row: ScoreRow }>();
  function note(team: string, opponent: string | null, row: ScoreRow): void {
    const earlier = met.get(team) ?? { opponent, row };
    met.set(team, earlier);
    if (earlier.opponent === opponent) return;
    const here = `${team} meets ${opponent ?? "nobody"} here`;
    const clash = `${here}, and ${earlier.opponent ?? "nobody"} on line ${earlier.row.line}`;
    throw new FileError("bad-row", `in week ${row.week} ${clash}. A team has one match a week`, row.line);
  }

  for (const row of rows) {
    if (!("opponent" in row.meeting)) continue;
    const { opponent } = row.meeting;
    if (opponent === row.team) throw new FileError("bad-row", `${opponent} is its own opponent`, row.line);
    note(row.team, opponent, row);
    if (opponent !== null) note(opponent, row.team, row);
  }
  return met;
}

type GameRow = NightRow & Pick<ScoreRow, "gameNumber">;

/** One week's rows of a game each, as a row for each bowler's night. Without numbers, the games are in the rows' order. */
export function joinGames(rows: readonly GameRow[]): NightRow[] {
  const nights = groupBy(rows, ({ team }) => team).flatMap(nightsOfTeam);
  const length = nights.reduce((most, { games }) => Math.max(most, games.length), 0);
  return nights.map((night) => ({ ...night, games: Array.from({ length }, (_, game) => night.games[game] ?? null) }));
}

interface OpenNight extends NightRow {
  average: number | null;
  readonly games: (Score | null)[];
}

function nightsOfTeam(rows: readonly GameRow[]): NightRow[] {
  const { lane } = rows[0] as NightRow;
  const away = rows.find((row) => pairOf(row.lane)[0] !== pairOf(lane)[0]);
  if (away) throw new FileError("bad-row", `in week ${away.week} ${away.team} is on two pairs of lanes`, away.line);
  // Some files number the games on through the season.
  const numbers = [...new Set(rows.map(({ gameNumber }) => gameNumber))].sort((a, b) => Number(a) - Number(b));
  const nights = groupBy(rows, ({ bowler }) => bowler).flatMap((own) => nightsOfBowler(own, numbers));
  return nights.map((night) => ({ ...night, lane })).sort((a, b) => a.line - b.line);
}

/** A bowler has one night. Vacancies share a name, and so may need several. */
function nightsOfBowler(rows: readonly GameRow[], numbers: readonly (number | null)[]): NightRow[] {
  const nights: OpenNight[] = [];
  for (const [order, row] of rows.entries()) {
    const game = row.gameNumber === null ? order : numbers.indexOf(row.gameNumber);
    if (game >= MAX_GAMES) throw new FileError("bad-row", `a night has at most ${MAX_GAMES} games`, row.line);
    let night = nights.find(({ games }) => games[game] === undefined);
    if (!night) {
      night = { ...row, games: [] };
      nights.push(night);
      if (nights.length > (row.bowler === null ? MAX_SLOTS : 1)) {
        const reason = `${row.bowler ?? "a vacancy"} has game ${row.gameNumber} twice in week ${row.week}`;
        throw new FileError("bad-row", reason, row.line);
      }
    }
    night.games[game] = row.games[0] ?? null;
    night.average ??= row.average;
  }
  return nights;
}
