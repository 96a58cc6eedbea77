import type { Rules } from "../../bowling/index.ts";
import { FRAMES } from "../../bowling/rules.ts";
import type { LeagueMatch, Status, Turn } from "../../protocol/schemas/games.ts";
import { turnsAmong } from "../../protocol/turns.ts";
import type { LogKind, Snapshot } from "../ledger/log.ts";
import type { GameEvent, Roll } from "./events.ts";
import { type PlacedRoll, Player } from "./player.ts";

export interface GameState {
  readonly rules: Rules;
  readonly date: string;
  readonly lanes: readonly number[];
  readonly onLane: boolean;
  readonly abandoned: boolean;
  readonly source: string | undefined;
  readonly match: LeagueMatch | null;
  readonly players: readonly Player[];
}

export type GameSnapshot = Snapshot<GameState>;

export const laneClaim = (lane: number): string => `lane:${lane}`;
export const sourceClaim = (source: string): string => `source:${source}`;

export const gameLists = {
  all: "games",
  classic: "games:classic",
  status: (status: Status): string => `games:${status}`,
  day: (date: string): string => `games:day:${date}`,
  lane: (lane: number): string => `games:lane:${lane}`,
  bowler: (id: number): string => `games:bowler:${id}`,
};

export const gameLog: LogKind<GameState, GameEvent> = {
  name: "game",
  apply(state, event, version) {
    if (event.type !== "started") return changed(state as GameState, event, version);
    const { rules, date, lanes, source, match = null } = event;
    const players = event.players.map((seat) => Player.seated(seat, rules));
    return { rules, date, lanes, onLane: lanes.length > 0, abandoned: false, source, match, players };
  },
  lists(state) {
    const lists = [gameLists.all, gameLists.status(statusOf(state)), gameLists.day(state.date)];
    if (isPlainTenPin(state)) lists.push(gameLists.classic);
    for (const lane of state.lanes) lists.push(gameLists.lane(lane));
    for (const { entrant } of state.players) if (entrant.bowlerId) lists.push(gameLists.bowler(entrant.bowlerId));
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
  weight: ({ players }) => players.length,
};

function changed(state: GameState, event: Exclude<GameEvent, { type: "started" }>, version: number): GameState {
  const { players } = state;
  switch (event.type) {
    case "moved":
      return { ...state, lanes: event.lanes, onLane: true, abandoned: false };
    case "left-lane":
      return { ...state, onLane: false };
    case "abandoned":
      return { ...state, abandoned: true };
    case "player-added":
      return { ...state, players: [...players, Player.seated(event.player, state.rules)] };
    case "player-removed":
      return { ...state, players: players.filter(({ id }) => id !== event.playerId) };
    default:
      return {
        ...state,
        players: players.map((player) => (player.id === event.playerId ? played(player, event, version) : player)),
      };
  }
}

type PlayEvent = Exclude<Extract<GameEvent, { playerId: number }>, { type: "player-removed" }>;

function played(player: Player, event: PlayEvent, version: number): Player {
  switch (event.type) {
    case "bowled":
      return player.withRoll(placed(event.roll, version));
    case "undone":
      return player.withRolls(player.rolls.slice(0, -1));
    case "entered":
      return player.withRolls(event.rolls.map((roll) => placed(roll, version)));
    case "corrected": {
      const frames = Array.from({ length: FRAMES }, (_, index) => player.rollsIn(index + 1));
      const old = frames[event.frame - 1] ?? [];
      const rolls = event.rolls.map((roll, index) => placed(roll, (old[index] ?? old.at(-1))?.order ?? version));
      return player.withRolls(frames.with(event.frame - 1, rolls).flat());
    }
    case "attendance-marked": {
      const missed = (rolls: readonly Roll[]): PlacedRoll[] => rolls.map((roll) => placed(roll, 0));
      return player
        .withChange(event.change)
        .withRolls([...missed(event.before), ...player.rolls.filter(({ order }) => order > 0), ...missed(event.after)]);
    }
    case "player-changed":
      return player.withChange(event.change);
  }
}

const placed = ({ id, ball }: Roll, order: number): PlacedRoll => ({ id, ball, order });

/** A game is finished when nobody is left to bowl. A skipped player does not hold it up, unless all are skipped. */
export function statusOf({ players, abandoned }: GameState): Status {
  const finished = players.every(({ next, entrant }) => !next || entrant.skipped) && players.some(({ next }) => !next);
  return finished ? "finished" : abandoned ? "abandoned" : "playing";
}

export const turnsOf = ({ abandoned, players, lanes }: GameState): Turn[] =>
  abandoned ? [] : turnsAmong(players, lanes);

/** Whether the classic API's shape can express the game. */
export function isPlainTenPin({ rules, players }: GameState): boolean {
  return (
    rules === "tenpin" && players.every(({ entrant }) => entrant.handicap === 0 && !entrant.team && !entrant.baker)
  );
}
