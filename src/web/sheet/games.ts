import type { Game, House, Player } from "../../protocol/index.ts";
import { worksCounter } from "../../protocol/roles.ts";
import { kindOf } from "../app/competitions.ts";

/** A line's frames without the misses that stand for what a bowler who left did not throw. */
export function framesThrown({ frames, left }: Player): Player["frames"] {
  if (!left) return frames;
  let thrown = frames.flatMap(({ balls }) => balls).length - left.ballsForgone;
  return frames.map((frame) => {
    const balls = frame.balls.slice(0, Math.max(0, thrown));
    thrown -= frame.balls.length;
    return { ...frame, balls, marks: frame.marks.slice(0, balls.length), total: balls.length > 0 ? frame.total : null };
  });
}

/** Whether a player has thrown a ball. The frames that a late bowler missed are on the sheet too, as misses. */
export function hasBowled({ frames, blind }: Player): boolean {
  const missed = blind?.kind === "late" ? blind.frames : 0;
  return frames.filter(({ balls }) => balls.length > 0).length > missed;
}

/** Whether the line shows a typed score, bowled beforehand or typed over the lane's. */
export const isTyped = ({ blind }: Player): boolean => blind?.kind === "typed";

/** A league's teams are listed by side. In open play a team is only a label that players share. */
export function teamOf(game: Game, { side, team }: Player): Game["teams"][number] | undefined {
  return isForPoints(game) && side !== null ? game.teams[side] : game.teams.find(({ name }) => name === team);
}

/** Whether a league or a tournament says who bowls in it. */
export const isOwned = ({ competition }: Game): boolean => Boolean(competition);

export const isForPoints = ({ competition }: Game): boolean =>
  competition ? kindOf(competition).bowlsForPoints : false;

export const takesSubstitutes = ({ competition }: Game): boolean =>
  competition ? kindOf(competition).takesSubstitutes : false;

/** The skipped bowlers that a competition's game waits for, once everybody else is done. */
export function awaitedIn(game: Game): Player[] {
  const { status, up, players } = game;
  if (!isOwned(game) || status !== "playing" || up.length > 0) return [];
  return players.filter(({ skipped, complete }) => skipped && !complete);
}

/** Who is up on a lane. Off a pair there is one turn, whatever the lane. */
export function upOn(
  game: Game,
  lane: number | undefined,
): { readonly name: string; readonly player: Player } | undefined {
  const turn = game.up.find((turn) => game.lanes.length < 2 || turn.lane === lane);
  const player = game.players.find(({ id }) => id === turn?.playerId);
  return turn && player && { name: turn.name, player };
}

export const mayScore = ({ role, lane }: House, lanes: readonly number[]): boolean =>
  worksCounter({ role }) || (lane !== null && lanes.includes(lane));

/** Whether a line's score can still change. Somebody who is skipped can come back for as long as the game lasts. */
export const mayBowlOn = ({ status }: Game, { complete }: Player): boolean => !complete && status !== "finished";

export interface Side {
  readonly name: string;
  readonly total: number;
  readonly maximum: number;
  readonly players: readonly Player[];
}

/** Those who compete: the teams, or the players where there are none. Totals include handicap. */
export function sidesOf(game: Game): Side[] {
  const sides = new Map<{ readonly name: string }, Player[]>();
  for (const player of game.players) {
    const side = teamOf(game, player) ?? player;
    sides.set(side, [...(sides.get(side) ?? []), player]);
  }
  return [...sides].map(([{ name }, players]) => ({
    name,
    total: players.reduce((sum, { total, handicap }) => sum + total + handicap, 0),
    maximum: players.reduce(
      (sum, player) => sum + (mayBowlOn(game, player) ? player.maximum : player.total) + player.handicap,
      0,
    ),
    players,
  }));
}

/** From the ninth frame on, the score with which a player's side wins whatever the others do, if it can still get there. */
export function neededToWin(game: Game, player: Player): string | undefined {
  const sides = sidesOf(game);
  const own = sides.find(({ players }) => players.includes(player));
  if (!own || sides.length < 2 || !mayBowlOn(game, player) || (player.next?.frame ?? 0) < 9) return undefined;
  if (game.teams.some(({ forfeited }) => forfeited)) return undefined;
  const target = Math.max(...sides.filter((side) => side !== own).map(({ maximum }) => maximum)) + 1;
  if (own.total >= target) return "Cannot be caught";
  return own.maximum >= target ? `Needs ${target} to win` : undefined;
}

/** What to say of a game in place of who is up. */
export function resultOf(game: Game): string {
  if (game.status === "finished") return finishOf(game).words;
  if (game.status === "abandoned") return "Game abandoned";
  if (game.up.length > 0) return "Play is on the other lane";
  const awaited = awaitedIn(game).map(({ name }) => name);
  return awaited.length > 0 ? `Waiting for ${awaited.join(" and ")}` : "Nobody is up";
}

/** The side that has beaten all the others in a finished game. */
export function winnerOf(game: Game): Side | undefined {
  return game.status === "finished" ? finishOf(game).winner : undefined;
}

function finishOf(game: Game): { readonly words: string; readonly winner?: Side } {
  const [forfeiter, other] = game.teams.filter(({ forfeited }) => forfeited);
  if (forfeiter) return { words: other ? "Both teams forfeit" : `Forfeit by ${forfeiter.name}` };
  // Until they bowl on or leave, a skipped player's total lacks the frames that wait for a bonus.
  const unsettled = game.players.find(
    ({ complete, frames }) => !complete && frames.some(({ balls, total }) => balls.length > 0 && total === null),
  );
  if (unsettled) return { words: `${unsettled.name} has not finished` };
  const sides = sidesOf(game);
  const best = Math.max(...sides.map(({ total }) => total));
  const [winner, tied] = sides.filter(({ total }) => total === best);
  if (sides.length === 1) return { words: `Final score ${best}` };
  return winner && !tied ? { words: `${winner.name} wins with ${best}`, winner } : { words: `A tie at ${best}` };
}
