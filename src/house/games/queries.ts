import type { GameFilter, GamePage } from "../../protocol/schemas/games.ts";
import { HouseError } from "../errors.ts";
import type { Committed } from "../ledger/ledger.ts";
import type { Source } from "../ledger/log.ts";
import { pageOf } from "../ledger/paging.ts";
import { type GameSnapshot, gameLists, gameLog } from "./game-log.ts";
import type { Player } from "./player.ts";
import { summaryOf } from "./view.ts";

export async function findGame(source: Source, id: number): Promise<GameSnapshot> {
  const game = await source.get(gameLog, id);
  if (!game) throw new HouseError("game-not-found", `There is no game ${id}.`);
  return game;
}

export function findPlayer({ id, state }: GameSnapshot, playerId: number): Player {
  const player = state.players.find((player) => player.id === playerId);
  if (!player) throw new HouseError("player-not-found", `Game ${id} has no player ${playerId}.`);
  return player;
}

export async function listGames(
  committed: Committed,
  { bowler, lane, status, date, from, to, ...paging }: GameFilter,
): Promise<GamePage> {
  const shortestFirst = [
    date && gameLists.day(date),
    bowler && gameLists.bowler(bowler),
    lane && gameLists.lane(lane),
    status && gameLists.status(status),
  ];
  const lists = shortestFirst.filter((list) => typeof list === "string");
  const query =
    from || to
      ? { from: [gameLists.day(from ?? "0000"), gameLists.day(to ?? "9999-99")] as const, within: lists }
      : { from: lists[0] ?? gameLists.all, within: lists.slice(1) };
  const { logs, next } = await pageOf(committed, gameLog, { ...query, ...paging, newestFirst: true });
  return { games: logs.map(summaryOf), next };
}
