import type { MakeWay } from "../../competitions/competition.ts";
import { HouseError } from "../../errors.ts";
import { type GameSnapshot, statusOf } from "../../games/game-log.ts";
import { type Opening, startGame } from "../../games/lineup.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { applyToTournament } from "../commands/change.ts";
import type { Line, OpenedGame } from "../log/shapes.ts";
import { findStage, type Stage, scoreAt } from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { fixtureOf, holdersOf, sideOf } from "./lane-terms.ts";

export interface GameToOpen extends Omit<OpenedGame, "gameId"> {
  readonly lanes: readonly number[];
  readonly entries: readonly number[];
}

export const nothingToOpen = (reason: string): HouseError => new HouseError("nothing-to-open", reason);

/** Puts a game on its pair, which any game that is over leaves. */
export async function openGame(
  draft: Draft,
  id: number,
  { lanes, entries, ...game }: GameToOpen,
  makeWay: MakeWay,
): Promise<GameSnapshot> {
  for (const lane of lanes) await makeWay(draft, lane);
  // The tournament has been told of its own games that left those lanes.
  const tournament = await findTournament(draft, id);
  const { state } = tournament;
  const stage = findStage(state, game);
  const players: Opening["players"] = [];
  const rows: Omit<Line, "playerId">[] = [];
  for (const [side, entry] of entries.entries()) {
    for (const [row, holder] of holdersOf(state, stage, entry).entries()) {
      players.push({ ...holder, side });
      rows.push({ entry, row });
    }
  }
  const sides = entries.map((entry) => sideOf(state, entry));
  const fixture = fixtureOf(tournament, game, sides);
  const order = game.match ? "sides" : "squad";
  const started = await startGame(draft, { rules: state.rules.discipline, lanes, order, fixture, players });

  const gameId = started.id;
  const lines = started.state.players.map(({ id }, index) => ({ ...(rows[index] as Line), playerId: id, score: null }));
  await applyToTournament(draft, tournament, [
    { type: "game-opened", game: { ...game, gameId } },
    { type: "lane-reported", gameId, lanes, lines },
  ]);
  return findGame(draft, gameId);
}

/** A game of a stage that one of these entries is still bowling. An abandoned one is moved to a lane, typed in or deleted. */
export async function unfinishedGameOf(
  source: Source,
  stage: Stage,
  entries: readonly number[],
): Promise<GameSnapshot | undefined> {
  for (const series of entries.flatMap((entry) => stage.series.get(entry) ?? [])) {
    for (const [index, gameId] of series.gameIds.entries()) {
      if (!gameId) continue;
      const isOpen = series.lane.some((_, row) => scoreAt(series, row, index + 1) === null);
      const game = isOpen ? await findGame(source, gameId) : undefined;
      if (game && statusOf(game.state) !== "finished") return game;
    }
  }
  return undefined;
}

export function stillBowling({ id, state }: GameSnapshot, who: string): HouseError {
  if (state.abandoned)
    return nothingToOpen(`Game ${id} of ${who} was abandoned. Move it to a lane, type its scores or delete it.`);
  return nothingToOpen(`Wait for ${who}, still bowling on lanes ${state.lanes.join(" and ")}.`);
}
