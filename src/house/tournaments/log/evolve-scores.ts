import { MAX_GAMES, MAX_TEAM_SIZE } from "../../../tournament/limits.ts";
import type { FactOf } from "./facts.ts";
import { type LaneGame, type Series, type StageState, seriesOf } from "./state.ts";

// A tournament's log holds what its lanes' games come to, so that its results are read without reading a ball.

/** A series with nothing typed and no game on the lanes is not kept. */
export function withSeries(
  stage: StageState,
  entry: number,
  match: number | null,
  change: (series: Series) => Series,
): StageState {
  const before = seriesOf(stage, entry, match);
  const after = change(before ?? { entry, match, lane: [], typed: [], gameIds: [] });
  const isEmpty = [...after.typed.flat(), ...after.gameIds].every((value) => value === null);
  const own = [...(stage.series.get(entry) ?? []).filter((series) => series !== before), ...(isEmpty ? [] : [after])];
  return { ...stage, series: stage.series.with(entry, own.length > 0 ? own : undefined) };
}

export function withReport(
  before: StageState,
  game: LaneGame,
  { lanes, lines }: Pick<FactOf<"lane-reported">, "lanes" | "lines">,
): { stage: StageState; game: LaneGame } {
  const known = new Map(game.lines.map((line) => [line.playerId, line]));
  let stage = before;
  for (const { removed, ...line } of lines) {
    if (line.row >= MAX_TEAM_SIZE || game.number > MAX_GAMES) throw new Error("no series has such a score");
    if (removed) known.delete(line.playerId);
    else known.set(line.playerId, line);
    stage = withSeries(stage, line.entry, game.match?.number ?? null, (series) => {
      const row = withItem(series.lane[line.row] ?? [], game.number - 1, removed ? null : line.score, null);
      const gameIds = withItem(series.gameIds, game.number - 1, removed ? null : game.gameId, null);
      return { ...series, lane: withItem(series.lane, line.row, row, []), gameIds };
    });
  }
  return { stage, game: { ...game, lanes, lines: [...known.values()] } };
}

export function withGameDropped(stage: StageState, game: LaneGame): { stage: StageState; game: undefined } {
  const lines = game.lines.map((line) => ({ ...line, removed: true }));
  return { stage: withReport(stage, game, { lanes: [], lines }).stage, game: undefined };
}

/** A copy of a list, made long enough to hold the item. */
function withItem<Item>(items: readonly Item[], index: number, item: Item, filler: Item): Item[] {
  const length = Math.max(items.length, index + 1);
  return Array.from({ length }, (_, at) => (at === index ? item : (items[at] ?? filler)));
}
