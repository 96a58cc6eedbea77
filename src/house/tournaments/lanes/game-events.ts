import { MAX_GAMES, MAX_TEAM_SIZE } from "../../../tournament/limits.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Flag, Id, List, Optional, Shape } from "../../ledger/stored.ts";
import { logEvent } from "../commands/command.ts";
import { withSeries, withStage } from "../log/edits.ts";
import { Line, OpenedGame, Score } from "../log/shapes.ts";
import type { LaneGame, StageState, TournamentState } from "../log/state.ts";

// A tournament's log holds what its lanes' games come to, so that its results are read without reading a ball.

export type LaneGameEvent = EventOf<typeof laneGameEvents>;

export const laneGameEvents = [
  logEvent(
    "game-opened",
    { game: OpenedGame },
    {
      isEdit: false,
      apply: (state, { game }) =>
        withGame(withRollOff(state, game, game.gameId), game.gameId, { ...game, lanes: [], lines: [] }),
    },
  ),

  /** Where a game is, and the lines that have changed. `lanes` is empty once it has left them. */
  logEvent(
    "lane-reported",
    { gameId: Id, lanes: List(Id), lines: List(Shape({ ...Line.properties, score: Score, removed: Optional(Flag) })) },
    {
      isEdit: false,
      apply(state, { gameId, lanes, lines }) {
        const game = openedGame(state, gameId);
        const known = new Map(game.lines.map((line) => [line.playerId, line]));
        for (const { removed, ...line } of lines) {
          if (removed) known.delete(line.playerId);
          else known.set(line.playerId, line);
        }
        const scored = withStage(state, game, (stage) => withScores(stage, game, lines));
        return withGame(scored, gameId, { ...game, lanes, lines: [...known.values()] });
      },
    },
  ),

  logEvent(
    "game-dropped",
    { gameId: Id },
    {
      isEdit: false,
      apply(state, { gameId }) {
        const game = openedGame(state, gameId);
        const lines = game.lines.map((line) => ({ ...line, removed: true }));
        const scored = withStage(withRollOff(state, game, null), game, (stage) => withScores(stage, game, lines));
        return { ...withGame(scored, gameId, undefined), droppedGames: state.droppedGames.with(gameId, game) };
      },
    },
  ),
];

function openedGame({ games }: TournamentState, gameId: number): LaneGame {
  const game = games.get(gameId);
  if (!game) throw new Error(`game ${gameId} was never opened`);
  return game;
}

function withGame(state: TournamentState, gameId: number, game: LaneGame | undefined): TournamentState {
  return { ...state, games: state.games.with(gameId, game) };
}

function withRollOff(state: TournamentState, game: OpenedGame, gameId: number | null): TournamentState {
  if (!game.rollOff) return state;
  return withStage(state, game, (stage) => ({
    ...stage,
    rollOffs: stage.rollOffs.map((own) => (own.id === game.rollOff?.id ? { ...own, gameId } : own)),
  }));
}

type ReportedLine = LaneGame["lines"][number] & { readonly removed?: boolean };

function withScores(before: StageState, game: LaneGame, lines: readonly ReportedLine[]): StageState {
  if (game.rollOff) return before;
  let stage = before;
  for (const { entry, row, score, removed } of lines) {
    if (row >= MAX_TEAM_SIZE || game.number > MAX_GAMES) throw new Error("no series has such a score");
    stage = withSeries(stage, entry, game.match?.number ?? null, (series) => {
      const games = withItem(series.lane[row] ?? [], game.number - 1, removed ? null : score, null);
      const gameIds = withItem(series.gameIds, game.number - 1, removed ? null : game.gameId, null);
      return { ...series, lane: withItem(series.lane, row, games, []), gameIds };
    });
  }
  return stage;
}

/** A copy of a list, made long enough to hold the item. */
function withItem<Item>(items: readonly Item[], index: number, item: Item, filler: Item): Item[] {
  const length = Math.max(items.length, index + 1);
  return Array.from({ length }, (_, at) => (at === index ? item : (items[at] ?? filler)));
}
