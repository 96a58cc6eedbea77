import { isDeepStrictEqual } from "node:util";
import type { Score } from "../../../league/index.ts";
import { MAX_SLOTS } from "../../../league/league.ts";
import { keptIdIn } from "../../competitions/merges.ts";
import { playersBySide } from "../../competitions/restate.ts";
import { type GameSnapshot, hasBalls } from "../../games/game-log.ts";
import type { Player } from "../../games/player.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import type { LeagueState, PlacedGame } from "../log/state.ts";
import type { laneGameEvents } from "./game-events.ts";

// A league's log holds what its lanes' games come to, so that a season is read without reading a ball.

/** What the balls and the attendance of a line come to, whatever is typed over it. Null while it is being bowled. */
export function scoreOf({ throws, scored, pins, ballsForgone }: Player): Score | null {
  if (throws.away) return throws.away;
  if (scored.next) return null;
  const isWhole = scored.missedFrames === 0 && ballsForgone === 0;
  return isWhole ? pins : { pins, missedFrames: scored.missedFrames };
}

export type Report = EventOf<typeof laneGameEvents, "lane-reported">;

/** What the league does not know of a game yet, if anything. */
export function reportOn(
  state: LeagueState,
  { week, game: known }: { readonly week: PlacedGame["week"]; readonly game?: PlacedGame["game"] },
  game: GameSnapshot,
): Report[] {
  const slots: Report["slots"][number][] = [];
  for (const [side, players] of playersBySide(game.state).entries()) {
    for (const [index, player] of players.slice(0, MAX_SLOTS).entries()) {
      const now = { bowlerId: player.details.bowlerId, score: scoreOf(player) };
      // A line keeps the id of a bowler who has been merged, whom the league knows by another.
      const seen = { ...now, bowlerId: now.bowlerId && keptIdIn(state)(now.bowlerId) };
      if (!isDeepStrictEqual(seen, known?.sides[side]?.[index])) slots.push({ side, slot: index + 1, ...now });
    }
  }
  const { onLane } = game.state;
  const idle = !hasBalls(game.state);
  if (slots.length === 0 && onLane === state.onLanes.has(game.id) && idle === known?.isIdle) return [];
  return [{ type: "lane-reported", week: week.id, gameId: game.id, onLane, ...(idle && { idle }), slots }];
}

/** A line that has a name and no bowler. */
export const isGuest = ({ side, details }: Player): boolean =>
  side !== null && details.bowlerId === null && details.name !== null;
