import { pairOf } from "../../protocol/pairs.ts";
import type { Lineup } from "../../protocol/schemas/games.ts";
import { HouseError } from "../errors.ts";
import { type GameSnapshot, gameLog, laneClaim, statusOf } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import { abandonGame } from "../games/play.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";

export function checkLane(lane: number, laneCount: number): number {
  if (lane > laneCount)
    throw new HouseError("lane-not-found", `There is no lane ${lane}. This house has ${laneCount}.`);
  return lane;
}

export async function gameOnLane(books: Source, lane: number): Promise<GameSnapshot | null> {
  const id = await books.holder(laneClaim(lane));
  return id === null ? null : books.get(gameLog, id);
}

export async function currentGame(books: Source, lane: number): Promise<GameSnapshot> {
  const game = await gameOnLane(books, lane);
  if (!game) throw new HouseError("lane-closed", `Lane ${lane} is closed. Open it with a lineup first.`);
  return game;
}

/** Makes way on a lane. A game that is over leaves it, and one that is being played keeps it. */
export async function clearLane(draft: Draft, lane: number): Promise<void> {
  const game = await gameOnLane(draft, lane);
  if (!game) return;
  if (statusOf(game.state) === "playing")
    throw new HouseError("lane-busy", `Game ${game.id} is being played on lane ${lane}. Close the lane first.`);
  draft.append(gameLog, game, { type: "left-lane" });
}

export async function openLane(draft: Draft, lane: number, lineup: Lineup): Promise<GameSnapshot> {
  await clearLane(draft, lane);
  return startGame(draft, { ...lineup, lanes: [lane] });
}

/** Takes a game that is over off its lanes, to make way for the next. */
export function leaveLane(draft: Draft, game: GameSnapshot): void {
  if (statusOf(game.state) === "playing")
    throw new HouseError("game-unfinished", `Game ${game.id} is not finished. Finish or abandon it first.`);
  draft.append(gameLog, game, { type: "left-lane" });
}

/** Starts another game with the same lineup, on the same lanes. */
export function nextGame(draft: Draft, game: GameSnapshot): Promise<GameSnapshot> {
  const { rules, lanes, players } = game.state;
  leaveLane(draft, game);
  return startGame(draft, {
    rules,
    lanes,
    players: players.map(({ entrant: { id: _id, skipped: _skipped, blind: _blind, ...player } }) => player),
  });
}

/** Takes a game off its lanes. If it is unfinished it is abandoned, with its balls kept. */
export function closeLane(draft: Draft, game: GameSnapshot): GameSnapshot {
  return draft.append(gameLog, statusOf(game.state) === "playing" ? abandonGame(draft, game) : game, {
    type: "left-lane",
  });
}

/** Puts a game on a lane, where an abandoned one goes on. A game on a pair moves to the pair of that lane. */
export async function moveGame(
  draft: Draft,
  game: GameSnapshot,
  lane: number,
  laneCount: number,
): Promise<GameSnapshot> {
  const [first = 0, second] = game.state.lanes;
  const pair = pairOf(lane);
  const lanes = second === undefined ? [lane] : first < second ? pair : pair.reverse();
  for (const wanted of lanes) {
    if ((await draft.holder(laneClaim(checkLane(wanted, laneCount)))) !== game.id) await clearLane(draft, wanted);
  }
  return draft.append(gameLog, game, { type: "moved", lanes });
}
