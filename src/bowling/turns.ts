import { bakerOrder } from "./baker.ts";

/**
 * - `lane`: everybody bowls on one lane.
 * - `sides`: on a pair, each of two sides starts on a lane of its own.
 * - `squad`: on a pair, the first half of the players start on the first lane.
 *
 * On a pair, everybody changes lanes after every frame.
 */
export const TURN_ORDERS = ["lane", "sides", "squad"] as const;
export type TurnOrder = (typeof TURN_ORDERS)[number];

/** What the turn order needs to know of a player. */
export interface TurnTaker {
  readonly id: number;
  readonly name: string;
  readonly baker: readonly string[] | null;
  readonly skipped: boolean;
  readonly side: number | null;
  readonly next: { readonly frame: number; readonly ball: number } | null;
  /** Higher for a player who bowled more recently. */
  readonly lastBowled: number;
}

export interface InPlay {
  readonly order: TurnOrder;
  readonly lanes: readonly number[];
  readonly players: readonly TurnTaker[];
}

export interface Turn {
  readonly lane: number | null;
  readonly playerId: number;
  readonly name: string;
}

/** The lane on which a player bowls a frame, or null for a game that is on no lane. */
export function laneOfFrame<Player extends Pick<TurnTaker, "side">>(
  { order, lanes, players }: Omit<InPlay, "players"> & { readonly players: readonly Player[] },
  player: Player,
  frame: number,
): number | null {
  const [first = null, second = first] = lanes;
  if (order === "lane") return first;
  const startsOnFirst = order === "sides" ? player.side === 0 : players.indexOf(player) < players.length / 2;
  const isOddFrame = frame % 2 === 1;
  return startsOnFirst === isOddFrame ? first : second;
}

/** Who is up: one player, or on a pair of lanes one for each. */
export function turnsIn(game: InPlay): Turn[] {
  const turns: Turn[] = [];
  for (const lane of game.lanes.length > 0 ? game.lanes : [null]) {
    const turn = turnOn(game, lane);
    if (turn) turns.push(turn);
  }
  return turns;
}

/** Whoever is in mid-frame has the pins. Otherwise it is the furthest behind, so a late bowler catches up. */
function turnOn(game: InPlay, lane: number | null): Turn | undefined {
  let first: { player: TurnTaker; frame: number; rank: number } | undefined;
  for (const player of game.players) {
    const { next } = player;
    if (!next || player.skipped || laneOfFrame(game, player, next.frame) !== lane) continue;
    const rank = next.ball === 1 ? next.frame : -player.lastBowled;
    if (!first || rank < first.rank) first = { player, frame: next.frame, rank };
  }
  if (!first) return undefined;
  const { id, name, baker } = first.player;
  const bakerBowler = baker && bakerOrder(baker)[first.frame - 1];
  return { lane, playerId: id, name: bakerBowler ?? name };
}
