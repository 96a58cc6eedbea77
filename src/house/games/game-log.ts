import type { Rules } from "../../bowling/index.ts";
import { type InPlay, type Turn, turnsIn } from "../../bowling/turns.ts";
import type { Status } from "../../protocol/schemas/games.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import { type Action, actionsAfter, playersTakenBack } from "./actions.ts";
import type { Fixture, GameEvent, Roll } from "./events.ts";
import { upcast } from "./format-1.ts";
import type { Origin } from "./origin.ts";
import { NAMED_GAMES, Player } from "./player.ts";
import { isAmendment, type SightedBall, sightedAfter } from "./sighted.ts";
import { arrivalOn, type Stay, staysAfter } from "./stays.ts";
import type { PlacedRoll, Placing } from "./throws.ts";

export interface GameState extends InPlay {
  readonly rules: Rules;
  /** Null for an undated game of a file. */
  readonly date: string | null;
  readonly onLane: boolean;
  readonly abandoned: boolean;
  /** Null until somebody switches them. */
  readonly forecasts: boolean | null;
  /** The version that its latest ball made, or 0. */
  readonly ballVersion: number;
  /** The version that its latest change to the sheet or the turns made, other than a new ball, or 0. */
  readonly amendedVersion: number;
  /** The balls that its lanes saw, in order, also those that have been taken back. */
  readonly sighted: readonly SightedBall[];
  readonly source: string | undefined;
  /** The classic routes made it. */
  readonly isClassic: boolean;
  readonly origin: Origin | undefined;
  readonly fixture: Fixture | null;
  readonly players: readonly Player[];
  /** Where it has been, in order. */
  readonly stays: readonly Stay[];
  readonly actions: readonly Action[];
}

export type GameSnapshot = Snapshot<GameState>;

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export const laneClaim = (lane: number): string => `lane:${lane}`;
export const sourceClaim = (source: string): string => `source:${source}`;

export const gameLists = {
  all: "games",
  classic: "games:classic",
  status: (status: Status): string => `games:${status}`,
  day: (date: string | null): string => (date === null ? "games:undated" : `games:day:${date}`),
  upload: (id: number): string => `games:upload:${id}`,
  lane: (lane: number): string => `games:lane:${lane}`,
  bowler: (id: number): string => `games:bowler:${id}`,
  named: NAMED_GAMES,
};

export const gameLog: LogKind<GameState, GameEvent> = {
  name: "game",
  upcast,
  apply(state, event, version, at) {
    if (event.type === "started") return started(event, at);
    const before = state as GameState;
    const after = changed(before, event, { order: version, at });
    const ballVersion = event.type === "bowled" ? version : before.ballVersion;
    return {
      ...after,
      ballVersion,
      amendedVersion: isAmendment(before, event) ? version : before.amendedVersion,
      sighted: sightedAfter(before, event, version),
      stays: staysAfter(after.stays, event, at),
      actions: actionsAfter(before, event, version),
    };
  },
  lists(state) {
    const lists = [gameLists.all, gameLists.status(statusOf(state)), gameLists.day(state.date)];
    if (state.origin?.uploadId) lists.push(gameLists.upload(state.origin.uploadId));
    if (isPlainTenPin(state)) lists.push(gameLists.classic);
    for (const { lanes } of state.stays) for (const lane of lanes) lists.push(gameLists.lane(lane));
    for (const { details, listsOfNames } of state.players) {
      lists.push(...listsOfNames);
      if (details.bowlerId) lists.push(gameLists.bowler(details.bowlerId));
      if (details.typed?.bowlerId) lists.push(gameLists.bowler(details.typed.bowlerId));
    }
    return lists;
  },
  claims({ lanes, onLane, source }) {
    const claims = onLane ? lanes.map(laneClaim) : [];
    return source ? [...claims, sourceClaim(source)] : claims;
  },
  verify({ players }) {
    if (players.length === 0) throw new Error("no player is left");
    for (const player of players) player.sheet();
  },
  capacity: 6000,
  // The game's own facts and its view take about as much room as one more line.
  weight: ({ players }) => players.length + 1,
  longFrom: 500,
  isFollowed: true,
};

function started(event: EventOf<"started">, at: number): GameState {
  const { date, lanes, source, origin, order = "lane", fixture = null } = event;
  const rules = event.rules as Rules;
  const players = event.players.map((line) => Player.from(line, rules));
  const stays = arrivalOn(lanes, at);
  return {
    rules,
    date,
    lanes,
    stays,
    actions: [],
    order,
    onLane: lanes.length > 0,
    abandoned: false,
    forecasts: null,
    ballVersion: 0,
    amendedVersion: 0,
    sighted: [],
    source,
    origin,
    isClassic: event.classic === true,
    fixture,
    players,
  };
}

function changed(state: GameState, event: Exclude<GameEvent, { type: "started" }>, now: Placing): GameState {
  const { players } = state;
  switch (event.type) {
    case "moved":
      return { ...state, lanes: event.lanes, onLane: true, abandoned: false };
    case "redated":
      return { ...state, date: event.date };
    case "forecasts-switched":
      return { ...state, forecasts: event.on };
    case "left-lane":
      return { ...state, onLane: false };
    case "abandoned":
      return { ...state, abandoned: true };
    case "restated":
      return { ...state, fixture: event.fixture, players: players.map((player) => restated(player, event)) };
    case "player-added":
      return { ...state, players: [...players, Player.from(event.player, state.rules)] };
    case "player-removed":
      return { ...state, players: players.filter(({ id }) => id !== event.playerId) };
    case "taken-back":
      return { ...state, players: playersTakenBack(state, event) };
    default:
      return {
        ...state,
        players: players.map((player) => (player.id === event.playerId ? played(player, event, now) : player)),
      };
  }
}

function restated(player: Player, { lines }: EventOf<"restated">): Player {
  const line = lines.find(({ playerId }) => playerId === player.id);
  return line ? player.withDetails(line.terms) : player;
}

type PlayEvent = Exclude<Extract<GameEvent, { playerId: number }>, { type: "player-removed" | "taken-back" }>;

function played(player: Player, event: PlayEvent, now: Placing): Player {
  const { rolls } = player.throws;
  const placed = ({ id, ball }: Roll): PlacedRoll => ({ id, ball, order: now.order, at: now.at });
  switch (event.type) {
    case "bowled":
      return player.withThrows({ rolls: [...rolls, placed(event.roll)] });
    case "undone":
      return player.withThrows({ rolls: rolls.slice(0, -1) });
    case "entered":
      return player.withThrows({ rolls: event.rolls.map(placed), lateFrames: 0 });
    case "corrected":
      return player.withFrame(event.frame, event.rolls, now);
    case "attendance-marked":
      return attended(player, event);
    case "player-changed":
      return player.withDetails(event.change);
    case "player-left":
      return player.withDetails({ skipped: false }).withThrows({ stopped: true });
    case "player-rejoined":
      return player.withThrows({ stopped: false });
    case "player-identified":
      return player.withDetails({ side: event.side, bowlerId: event.bowlerId });
  }
}

function attended(player: Player, event: EventOf<"attendance-marked">): Player {
  let marked = player.withDetails(event.change);
  if (event.terms) marked = marked.withDetails({ ...event.terms, team: player.details.team });
  if (event.dropsFilledFrames) {
    const thrown = player.throws.rolls.filter(({ order }) => order > 0);
    marked = marked.withThrows({ rolls: thrown.map(({ frame: _frame, ...roll }) => roll), lateFrames: 0 });
  }
  return marked.withAttendance(event.attendance);
}

/** A game is finished when nobody is left to bowl. A skipped player holds it up only if awaited, or if all are skipped. */
export function statusOf({ players, abandoned }: GameState): Status {
  const isDone = ({ next, details }: Player): boolean => !next || (details.skipped && !details.awaited);
  if (players.every(isDone) && players.some(({ next }) => !next)) return "finished";
  return abandoned ? "abandoned" : "playing";
}

export const isBeingPlayed = ({ state }: GameSnapshot): boolean => state.onLane && statusOf(state) === "playing";

export const turnsOf = (state: GameState): Turn[] => (state.abandoned ? [] : turnsIn(state));

/** Whether the classic API's shape can express the game. */
export function isPlainTenPin({ rules, players }: GameState): boolean {
  const isPlain = ({ details }: Player): boolean =>
    details.handicap === 0 && !details.team && !details.baker && details.side === null;
  return rules === "tenpin" && players.every(isPlain);
}

export const hasBalls = ({ players }: GameState): boolean => players.some(({ hasBowled }) => hasBowled);
