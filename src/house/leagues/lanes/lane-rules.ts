import { isDeepStrictEqual } from "node:util";
import { playersBySide } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import type { GameState } from "../../games/game-log.ts";
import { scoreIsTyped } from "../../games/play.ts";
import type { Player } from "../../games/player.ts";
import type { PlacedGame } from "../log/state.ts";
import type { Report } from "./lane-reports.ts";

// What a league does not let a lane change in its games.

const refusal = (reason: string): HouseError => new HouseError("invalid-lineup", reason);

const KEEPS_ITS_SLOTS = "A league game keeps its slots. Mark one absent or vacant, or bring in a substitute.";

export function checkLaneChange(before: GameState, after: GameState): void {
  // A substitute's average, or a move, can make the league itself restate the game. Neither edits a line.
  if (after.fixture !== before.fixture) return;
  const teams = new Set<string | null>(before.fixture?.sides.map(({ name }) => name));
  for (const player of after.players) {
    const was = before.players.find(({ id }) => id === player.id);
    const { team } = player.details;
    if (player.side === null && team !== was?.details.team && teams.has(team)) throw refusal(KEEPS_ITS_SLOTS);
  }
  for (const was of before.players) {
    if (was.side === null) continue;
    const player = after.players.find(({ id }) => id === was.id);
    if (!player || player.details.team !== was.details.team) throw refusal(KEEPS_ITS_SLOTS);
    checkLine(was, player);
  }
}

function checkLine({ name, details: was }: Player, { details: now }: Player): void {
  if (now.handicap !== was.handicap)
    throw refusal(`The league gives ${name}'s handicap. Its secretary can correct the average.`);
  if (!isDeepStrictEqual(now.baker, was.baker)) throw refusal("In a league game each line is one bowler's.");
  if (now.bowlerId !== null && now.bowlerId === was.bowlerId && now.name !== was.name)
    throw refusal(`The league knows this bowler as ${was.name}. Rename the bowler, or bring in a substitute.`);
  if (now.bowlerId === null && was.bowlerId !== null && now.name === was.name)
    throw refusal(`${name}'s league games go into their record. Name whoever bowled instead.`);
}

/** A change to a slot that has a typed score would count for nothing. */
export function checkNothingIsTyped({ week, match, game }: PlacedGame, before: GameState, { slots }: Report): void {
  for (const { side, slot } of slots) {
    const lines = week.typed.get(match.teams[side] as number)?.lines ?? [];
    const isTyped = lines.some((line) => line.slot === slot && (line.games[game.number - 1] ?? null) !== null);
    const player = playersBySide(before)[side]?.[slot - 1];
    if (isTyped && player) throw scoreIsTyped(player.name);
  }
}
