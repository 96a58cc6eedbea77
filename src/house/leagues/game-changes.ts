import { type GameSnapshot, gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { type LeagueEvent, leagueLog } from "./league-log.ts";

// A league's history tells of every change to a score that it has counted, also of one made on the lanes.

async function tellLeague(
  draft: Draft,
  { state: { match } }: GameSnapshot,
  event: (week: number) => LeagueEvent,
): Promise<void> {
  const league = match && (await draft.get(leagueLog, match.leagueId));
  if (league) draft.append(leagueLog, league, event(match.week));
}

export async function noteCorrections(draft: Draft, before: GameSnapshot, after: GameSnapshot): Promise<GameSnapshot> {
  if (!before.state.match) return after;
  for (const { id, next, total, entrant } of before.state.players) {
    const { bowlerId } = entrant;
    const now = after.state.players.find((player) => player.id === id);
    if (!next && (now?.next || now?.total !== total || now.entrant.bowlerId !== bowlerId))
      await tellLeague(draft, before, (week) => ({ type: "game-corrected", week, gameId: before.id, bowlerId }));
  }
  return after;
}

export async function deleteGame(draft: Draft, game: GameSnapshot): Promise<void> {
  await tellLeague(draft, game, (week) => ({ type: "game-deleted", week, gameId: game.id }));
  draft.erase(gameLog, game);
}
