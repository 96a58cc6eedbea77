import { type EventState, findStage, type Series, type StageState, seriesOf, type TournamentState } from "./state.ts";

// The steps by which events change a tournament's state.

export const withEvent = (state: TournamentState, event: EventState): TournamentState => ({
  ...state,
  events: replacedOrAdded(state.events, event),
});

export function withStage(
  state: TournamentState,
  place: { readonly event: number; readonly stage: number },
  change: (stage: StageState) => StageState,
): TournamentState {
  const { event, number } = findStage(state, place);
  const stages = event.stages.map((stage, index) => (index === number - 1 ? change(stage) : stage));
  return withEvent(state, { ...event, stages });
}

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

export function replacedOrAdded<Item extends { readonly id: number }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

export function usingId(state: TournamentState, kind: keyof TournamentState["lastIds"], id: number): TournamentState {
  return { ...state, lastIds: { ...state.lastIds, [kind]: Math.max(state.lastIds[kind], id) } };
}
