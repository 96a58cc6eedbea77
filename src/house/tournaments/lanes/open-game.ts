import type { MakeWay } from "../../competitions/competition.ts";
import { HouseError } from "../../errors.ts";
import { type GameSnapshot, gameLog, statusOf } from "../../games/game-log.ts";
import { type Opening, startGame } from "../../games/lineup.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { applyToTournament } from "../commands/change.ts";
import type { Line, OpenedGame } from "../log/shapes.ts";
import { findStage, type LaneGame, type Stage, scoreAt, seriesOf } from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { checkOneLineEach, holdersOf } from "./holders.ts";
import { fixtureOf, presenceIn, sideOf } from "./lane-terms.ts";
import { reportOn } from "./lanes-follow.ts";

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
  checkOneLineEach(state, stage, entries);
  const players: Opening["players"] = [];
  const rows: Omit<Line, "playerId">[] = [];
  for (const [side, entry] of entries.entries()) {
    for (const [row, holder] of holdersOf(state, stage, entry).entries()) {
      players.push({ ...holder, side, ...(game.rollOff && { attendance: presenceIn(game) }) });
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

/** Whether a game that is not finished has stopped being bowled, as when its lane was closed. */
export const isSetAside = ({ state }: GameSnapshot): boolean => state.abandoned || !state.onLane;

/** Puts a game that was set aside back on a pair, with the balls that it has. */
export async function resumeGame(
  draft: Draft,
  id: number,
  gameId: number,
  lanes: readonly number[],
  makeWay: MakeWay,
): Promise<GameSnapshot> {
  for (const lane of lanes) await makeWay(draft, lane);
  const game = draft.append(gameLog, await findGame(draft, gameId), { type: "moved", lanes });
  const tournament = await findTournament(draft, id);
  const known = tournament.state.games.get(gameId) as LaneGame;
  await applyToTournament(draft, tournament, reportOn(known, game, known.lines));
  return findGame(draft, gameId);
}

/** A game of these entries' qualifying, or of one match of theirs, that is not finished. */
export async function unfinishedGameOf(
  source: Source,
  stage: Stage,
  entries: readonly number[],
  match: number | null = null,
): Promise<GameSnapshot | undefined> {
  for (const series of entries.flatMap((entry) => seriesOf(stage, entry, match) ?? [])) {
    for (const [index, gameId] of series.gameIds.entries()) {
      if (!gameId) continue;
      const isOpen = series.lane.some((_, row) => scoreAt(series, row, index + 1) === null);
      const game = isOpen ? await findGame(source, gameId) : undefined;
      if (game && statusOf(game.state) !== "finished") return game;
    }
  }
  return undefined;
}

export function stillBowling(game: GameSnapshot, who: string): HouseError {
  if (isSetAside(game))
    return nothingToOpen(`The game of ${who} was abandoned. It goes on when the director opens its lanes again.`);
  return nothingToOpen(`Wait for ${who}, still bowling on lanes ${game.state.lanes.join(" and ")}.`);
}
