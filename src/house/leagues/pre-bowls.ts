import { isDeepStrictEqual } from "node:util";
import { gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { playersBySide } from "./lane-scores.ts";
import { teamOf, weekOf } from "./league-log.ts";
import type { Season } from "./season.ts";
import { type Seating, seatFor, VACANCY } from "./seats.ts";

/** A slot whose score has been typed in already shows that, and takes no turn. */
export function preBowled(season: Season, week: number, game: number, team: number, slot: number): Seating | undefined {
  const { typed } = weekOf(season.state, week);
  const line = typed.get(team)?.lines.find((line) => line.slot === slot && (line.games[game - 1] ?? null) !== null);
  if (!line) return undefined;
  const { bowlerId } = line;
  const name = season.nameOf(bowlerId);
  const result = season.results(week).find((result) => result.team === teamOf(season.state, team).name);
  const score = result?.lines.find((scored) => scored.slot === slot && scored.bowler === name)?.counted[game - 1] ?? 0;
  const seat = seatFor(season, week, name ? { bowlerId, name, missing: { kind: "absent", frames: 10 } } : VACANCY);
  return { ...seat, blind: { kind: "pre-bowled", frames: 10, score } };
}

/** Brings a team's games on the lanes into line with what is typed for it. Whoever has thrown a ball stays. */
export async function seatPreBowls(draft: Draft, season: Season, week: number, team: number): Promise<void> {
  const { games, pairings } = weekOf(season.state, week);
  const teams = pairings?.find((pairing) => pairing.teams.includes(team))?.teams ?? [];
  for (const { number, gameId } of games.filter((link) => link.team === teams[0])) {
    let game = await draft.get(gameLog, gameId);
    if (!game?.state.onLane) continue;
    for (const [index, { id, entrant, hasBowled }] of (
      playersBySide(game.state)[teams.indexOf(team)] ?? []
    ).entries()) {
      const { bowlerId, name, blind } = entrant;
      const asBefore = bowlerId === null ? VACANCY : { bowlerId, name, missing: null };
      const change =
        preBowled(season, week, number, team, index + 1) ??
        (blind?.kind === "pre-bowled" && seatFor(season, week, asBefore));
      if (!change || hasBowled || isDeepStrictEqual(entrant, { ...entrant, ...change })) continue;
      game = draft.append(gameLog, game, {
        type: "attendance-marked",
        playerId: id,
        change: { ...change, skipped: false },
        before: [],
        after: [],
      });
    }
  }
}
