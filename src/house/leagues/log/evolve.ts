import { isDeepStrictEqual } from "node:util";
import type { LeagueRules, Pairing } from "../../../league/index.ts";
import { DEFAULT_RULES } from "../../../league/rules.ts";
import { fromWeekOn, inWeek, withEntry } from "./edits.ts";
import { type EventOf, isEdit, type LeagueEvent } from "./events.ts";
import {
  lineupSized,
  lineupSizeFor,
  newWeek,
  teamAdded,
  teamChanged,
  teamDropped,
  weekAdded,
  weekRemoved,
} from "./evolve-season.ts";
import {
  findWeek,
  type InForce,
  type LaneGame,
  type LeagueState,
  type Lock,
  type Match,
  matchesIn,
  placeOfGame,
  type Week,
} from "./state.ts";

/** What holds for a league that was stored before a rule existed. */
const UNSTATED_RULES: LeagueRules = { ...DEFAULT_RULES, makeUps: "as-scheduled" };

/** The league after one more event. What the event leaves alone stays the same object, so work on it can be reused. */
export function evolve(state: LeagueState | undefined, event: LeagueEvent, version: number, at: number): LeagueState {
  const lastEdit = { version, changedAt: at };
  if (event.type === "created") return created(event, lastEdit);
  const after = changed(withBowlers(state as LeagueState, bowlersIn(event)), event, at);
  return isEdit(event) ? { ...after, lastEdit } : after;
}

function created(event: EventOf<"created">, lastEdit: LeagueState["lastEdit"]): LeagueState {
  const inForce: InForce = {
    rules: withRules(UNSTATED_RULES, event.rules),
    rosters: new Map(event.teams.map(({ roster }, index) => [index + 1, roster])),
    lineupSize: event.lineupSize ?? lineupSizeFor(event.teams.map(({ roster }) => roster)),
    enteringAverages: new Map(),
    categories: new Map(),
  };
  let lastMatchId = 0;
  const weeks = event.weeks.map(({ date, pairings }, index): Week => {
    const matches = pairings?.map((pairing) => ({ ...pairing, id: ++lastMatchId, games: [] })) ?? null;
    return { ...newWeek(inForce, index + 1, index + 1, date), matches };
  });
  return {
    ...inForce,
    name: event.name,
    unseen: event.unseen === true,
    gamesPerNight: event.gamesPerNight,
    firstLane: event.firstLane,
    teams: event.teams.map(({ name }, index) => ({ id: index + 1, name })),
    weeks,
    weekIdsEver: weeks.map(({ id }) => id),
    holidays: [],
    bowlers: new Set(event.teams.flatMap(({ roster }) => roster).filter((id) => id !== null)),
    start: { week: 0 },
    divisions: new Map(),
    averagesFromLanes: new Map(),
    onLanes: new Map(),
    droppedGames: new Map(),
    lastOpenedWeek: null,
    lastMatchId,
    lastWeekId: weeks.length,
    lastEdit,
  };
}

function changed(state: LeagueState, event: Exclude<LeagueEvent, { type: "created" }>, at: number): LeagueState {
  switch (event.type) {
    case "changed": {
      const named = { ...state, name: event.name ?? state.name };
      const { rules: given, fromWeek } = event;
      return given ? fromWeekOn(named, fromWeek, "rules", (rules) => withRules(rules, given)) : named;
    }
    case "average-entered": {
      const { bowlerId, average, fromWeek, onLanesIn } = event;
      const noted = { ...state, averagesFromLanes: withEntry(state.averagesFromLanes, bowlerId, onLanesIn) };
      return fromWeekOn(noted, fromWeek, "enteringAverages", (averages) => withEntry(averages, bowlerId, average));
    }
    case "team-changed":
      return teamChanged(state, event);
    case "team-added":
      return teamAdded(state, event);
    case "team-dropped":
      return teamDropped(state, event);
    case "lineup-sized":
      return lineupSized(state, event);
    case "week-added":
      return weekAdded(state, event);
    case "week-removed":
      return weekRemoved(state, event);
    case "week-postponed":
      return inWeek(state, event.week, () => ({ date: event.date, isPostponed: true }));
    case "holidays-set":
      return { ...state, holidays: event.dates };
    case "week-scheduled":
      return scheduled(state, event);
    case "week-locked":
      return inWeek(state, event.week, ({ rules }) => ({
        lock: event.locks && withRatings({ rules, ratings: new Map() }, event.locks, []),
      }));
    case "ratings-held":
      return inWeek(state, event.week, ({ lock }) => ({ lock: lock && withRatings(lock, event.rated, event.unrated) }));
    case "scores-typed":
      return inWeek(state, event.week, ({ typed }) => {
        const { team, bowledOn, lines } = event;
        const night = { bowledOn, lines, typedAt: typed.get(team)?.typedAt ?? at };
        return { typed: withEntry(typed, team, lines.length > 0 ? night : undefined) };
      });
    case "start-entered":
      return { ...state, start: startIn(event) };
    case "groups-changed":
      return groupsChanged(state, event);
    case "points-adjusted":
      return inWeek(state, event.week, ({ adjustments }) => {
        const { team, points, lost, note } = event;
        return { adjustments: withEntry(adjustments, team, points || lost ? { points, lost, note } : undefined) };
      });
    case "playoff-set":
      return inWeek(state, event.week, () => ({ playoff: event.playoff }));
    case "game-opened":
      return gameAdded({ ...state, lastOpenedWeek: event.week }, event);
    case "game-restored":
      return gameAdded(state, event);
    case "lane-reported":
      return laneReported(state, event);
    case "game-deleted":
    case "game-released":
      return gameDropped(state, event.week, event.gameId);
    case "revealed":
      return { ...state, unseen: false };
    case "game-corrected":
    case "bowler-renamed":
      return state;
  }
}

/** A match whose teams stay the same keeps its id and its games. */
function scheduled(state: LeagueState, { week, date, pairings }: EventOf<"week-scheduled">): LeagueState {
  let { lastMatchId } = state;
  const before = matchesIn(findWeek(state, week));
  const matchFor = ({ lane, teams }: Pairing): Match => {
    const kept = before.find((match) => isDeepStrictEqual(match.teams, teams));
    return kept ? { ...kept, lane } : { id: ++lastMatchId, lane, teams, games: [] };
  };
  const matches = pairings?.map(matchFor) ?? null;
  return inWeek({ ...state, lastMatchId }, week, () => ({ date, matches }));
}

/** A match's games are in the order in which they were first opened. */
function gameAdded(state: LeagueState, event: EventOf<"game-opened" | "game-restored">): LeagueState {
  const { week, team, number, gameId, day } = event;
  const withNewGame = (match: Match): Match => {
    const others = match.games.filter((game) => game.number !== number);
    const games = [...others, { gameId, number, day, sides: match.teams.map(() => []) }];
    return { ...match, games: games.sort((a, b) => a.gameId - b.gameId) };
  };
  return inWeek(state, week, ({ matches }) => ({
    matches: matches?.map((match) => (match.teams[0] === team ? withNewGame(match) : match)) ?? null,
  }));
}

function gameDropped(state: LeagueState, week: number, gameId: number): LeagueState {
  const place = placeOfGame(state, week, gameId);
  const stood = place && { teams: place.match.teams, number: place.game.number, day: place.game.day };
  const droppedGames = withEntry(state.droppedGames, gameId, stood);
  const onLanes = withEntry(state.onLanes, gameId, undefined);
  return withGame({ ...state, droppedGames, onLanes }, week, gameId, () => []);
}

function laneReported(state: LeagueState, { week, gameId, onLane, slots }: EventOf<"lane-reported">): LeagueState {
  const placed = { ...state, onLanes: withEntry(state.onLanes, gameId, onLane ? week : undefined) };
  if (slots.length === 0) return placed;
  return withGame(placed, week, gameId, (game) => {
    const sides = game.sides.map((side) => [...side]);
    for (const { side, slot, bowlerId, score } of slots) sides[side]?.splice(slot - 1, 1, { bowlerId, score });
    return [{ ...game, sides }];
  });
}

function withGame(state: LeagueState, week: number, id: number, replace: (game: LaneGame) => LaneGame[]): LeagueState {
  const withReplacement = (match: Match): Match => {
    if (!match.games.some(({ gameId }) => gameId === id)) return match;
    return { ...match, games: match.games.flatMap((game) => (game.gameId === id ? replace(game) : game)) };
  };
  return inWeek(state, week, ({ matches }) => ({ matches: matches?.map(withReplacement) ?? null }));
}

function withRules(rules: LeagueRules, change: EventOf<"created">["rules"]): LeagueRules {
  return { ...rules, ...change } as LeagueRules;
}

function withRatings(lock: Lock, rated: EventOf<"ratings-held">["rated"], unrated: readonly number[]): Lock {
  const ratings = new Map(lock.ratings);
  for (const { bowlerId, average, handicap } of rated) ratings.set(bowlerId, { average, handicap });
  for (const bowlerId of unrated) ratings.set(bowlerId, null);
  return { ...lock, ratings };
}

function groupsChanged(state: LeagueState, event: EventOf<"groups-changed">): LeagueState {
  const ofTeams = event.divisions.map(({ team, division }) => [team, division] as const);
  const ofBowlers = event.categories.map(({ bowlerId, category }) => [bowlerId, category] as const);
  const divided = { ...state, divisions: withLabels(state.divisions, ofTeams) };
  return fromWeekOn(divided, undefined, "categories", (categories) => withLabels(categories, ofBowlers));
}

/** Null takes a label away. */
function withLabels(
  labels: ReadonlyMap<number, string>,
  changes: readonly (readonly [number, string | null])[],
): ReadonlyMap<number, string> {
  if (changes.length === 0) return labels;
  const copy = new Map(labels);
  for (const [id, label] of changes) {
    if (label === null) copy.delete(id);
    else copy.set(id, label);
  }
  return copy;
}

function startIn({ weeks, bowlers, teams }: EventOf<"start-entered">): LeagueState["start"] {
  return {
    week: weeks,
    bowlers: bowlers.map(({ bowlerId, ...figures }) => ({ name: String(bowlerId), ...figures })),
    teams: teams.map(({ team, ...figures }) => ({ name: String(team), ...figures })),
  };
}

function bowlersIn(event: LeagueEvent): readonly (number | null)[] {
  if (event.type === "team-changed" || event.type === "team-added") return event.roster;
  if (event.type === "average-entered") return [event.bowlerId];
  if (event.type === "start-entered") return event.bowlers.map(({ bowlerId }) => bowlerId);
  if (event.type === "groups-changed") return event.categories.map(({ bowlerId }) => bowlerId);
  if (event.type === "scores-typed") return event.lines.map(({ bowlerId }) => bowlerId);
  return event.type === "lane-reported" ? event.slots.map(({ bowlerId }) => bowlerId) : [];
}

function withBowlers(state: LeagueState, named: readonly (number | null)[]): LeagueState {
  const added = named.filter((id) => id !== null).filter((id) => !state.bowlers.has(id));
  return added.length === 0 ? state : { ...state, bowlers: new Set([...state.bowlers, ...added]) };
}
