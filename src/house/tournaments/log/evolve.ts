import type { EventRules, TournamentRules } from "../../../tournament/rules.ts";
import { withGameDropped, withReport, withSeries } from "./evolve-scores.ts";
import type { Entry, FactOf, TournamentFact } from "./facts.ts";
import { IdMap } from "./id-map.ts";
import { type EventState, findEvent, findStage, type StageState, type TournamentState } from "./state.ts";

/** These come with the bowling, and make no director's form stale. */
const PLAY: ReadonlySet<TournamentFact["type"]> = new Set([
  "met",
  "typed",
  "game-opened",
  "lane-reported",
  "game-dropped",
]);

const NOTHING_YET = {
  events: [],
  bowlers: new IdMap<never>(),
  squads: [],
  games: new IdMap<never>(),
  droppedGames: new IdMap<never>(),
  lastIds: { event: 0, entry: 0, squad: 0, rollOff: 0 },
};

const EMPTY_STAGE: StageState = {
  field: null,
  series: new IdMap(),
  meetings: new IdMap(),
  rollOffs: [],
  acceptedFlags: [],
};

export function evolve(
  state: TournamentState | undefined,
  fact: TournamentFact,
  version: number,
  at: number,
): TournamentState {
  const lastEdit = { version, changedAt: at };
  if (fact.type === "described") {
    const { name, date, rules } = fact;
    return { ...NOTHING_YET, ...state, name, date, rules: { currency: null, ...rules } as TournamentRules, lastEdit };
  }
  const after = changed(state as TournamentState, fact);
  return PLAY.has(fact.type) ? after : { ...after, lastEdit };
}

function changed(state: TournamentState, fact: Exclude<TournamentFact, { type: "described" }>): TournamentState {
  switch (fact.type) {
    case "event-set":
      return withEventSet(usingId(state, "event", fact.id), fact);
    case "event-removed": {
      const squads = state.squads.filter(({ event }) => event !== fact.event);
      return { ...state, squads, events: state.events.filter(({ id }) => id !== fact.event) };
    }
    case "bowlers-set": {
      const bowlers = fact.bowlers.map(({ bowlerId: id, name, average }) => [id, { id, name, average }] as const);
      return { ...state, bowlers: state.bowlers.withAll(bowlers) };
    }
    case "bowler-named": {
      const bowler = state.bowlers.get(fact.bowlerId);
      return bowler ? { ...state, bowlers: state.bowlers.with(bowler.id, { ...bowler, name: fact.name }) } : state;
    }
    case "entries-set": {
      const event = findEvent(state, fact.event);
      const whole = fact.entries.map((entry): Entry => ({ bowlerIds: [], ...event.entries.get(entry.id), ...entry }));
      const entries = event.entries.withAll(whole.map((entry) => [entry.id, entry]));
      const lastId = fact.entries.reduce((last, { id }) => Math.max(last, id), 0);
      return withEvent(usingId(state, "entry", lastId), { ...event, entries });
    }
    case "entry-removed": {
      const event = findEvent(state, fact.event);
      return withEvent(state, { ...event, entries: event.entries.with(fact.entry, undefined) });
    }
    case "squad-set":
      return { ...usingId(state, "squad", fact.squad.id), squads: replacedOrAdded(state.squads, fact.squad) };
    case "squad-removed":
      return { ...state, squads: state.squads.filter(({ id }) => id !== fact.squad) };
    case "game-opened":
      return { ...state, games: state.games.with(fact.game.gameId, { ...fact.game, lanes: [], lines: [] }) };
    case "lane-reported":
    case "game-dropped":
      return withGameChanged(state, fact);
    default: {
      const numbered = fact.type === "rolled-off" ? usingId(state, "rollOff", fact.id) : state;
      return withStage(numbered, fact, (stage) => stageAfter(stage, fact));
    }
  }
}

function stageAfter(stage: StageState, fact: Extract<TournamentFact, { stage: number }>): StageState {
  switch (fact.type) {
    case "field-set":
      return { ...stage, field: fact.field };
    case "met":
      return { ...stage, meetings: stage.meetings.with(fact.match, { match: fact.match, entries: fact.entries }) };
    case "match-cleared":
      return withoutMatch(stage, fact.match);
    case "typed":
      return withSeries(stage, fact.entry, fact.match, (series) => ({ ...series, typed: fact.games }));
    case "rolled-off":
      return { ...stage, rollOffs: [...stage.rollOffs, { id: fact.id, match: fact.match, scores: fact.scores }] };
    case "roll-off-removed":
      return { ...stage, rollOffs: stage.rollOffs.filter(({ id }) => id !== fact.id) };
    case "flag-accepted": {
      const others = stage.acceptedFlags.filter(({ match }) => match !== fact.match);
      return { ...stage, acceptedFlags: [...others, { match: fact.match, instead: fact.instead }] };
    }
  }
}

function withoutMatch(before: StageState, match: number): StageState {
  let stage = before;
  for (const entry of before.meetings.get(match)?.entries ?? [])
    stage = withSeries(stage, entry, match, (series) => ({ ...series, typed: [] }));
  const rollOffs = stage.rollOffs.filter((rollOff) => rollOff.match !== match);
  return { ...stage, rollOffs, meetings: stage.meetings.with(match, undefined) };
}

function withGameChanged(state: TournamentState, fact: FactOf<"lane-reported" | "game-dropped">): TournamentState {
  const game = state.games.get(fact.gameId);
  if (!game) throw new Error(`game ${fact.gameId} was never opened`);
  const record = findEvent(state, game.event).stages[game.stage - 1] as StageState;
  const after = fact.type === "lane-reported" ? withReport(record, game, fact) : withGameDropped(record, game);
  const droppedGames = after.game ? state.droppedGames : state.droppedGames.with(game.gameId, game);
  return withStage(
    { ...state, droppedGames, games: state.games.with(game.gameId, after.game) },
    game,
    () => after.stage,
  );
}

function withEventSet(state: TournamentState, { id, rules }: FactOf<"event-set">): TournamentState {
  const old = state.events.find((event) => event.id === id);
  const stages = rules.stages.map((_, index) => old?.stages[index] ?? EMPTY_STAGE);
  return withEvent(state, { id, rules: rules as EventRules, entries: old?.entries ?? new IdMap(), stages });
}

const withEvent = (state: TournamentState, event: EventState): TournamentState => ({
  ...state,
  events: replacedOrAdded(state.events, event),
});

function withStage(
  state: TournamentState,
  place: { readonly event: number; readonly stage: number },
  change: (stage: StageState) => StageState,
): TournamentState {
  const { event, number } = findStage(state, place);
  const stages = event.stages.map((stage, index) => (index === number - 1 ? change(stage) : stage));
  return withEvent(state, { ...event, stages });
}

function replacedOrAdded<Item extends { readonly id: number }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

function usingId(state: TournamentState, kind: keyof TournamentState["lastIds"], id: number): TournamentState {
  return { ...state, lastIds: { ...state.lastIds, [kind]: Math.max(state.lastIds[kind], id) } };
}
