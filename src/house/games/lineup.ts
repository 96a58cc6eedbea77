import { BowlingError, parseGame } from "../../bowling/index.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { LeagueMatch, NewGame, NewPlayer, PlayerChange } from "../../protocol/schemas/games.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Seat } from "./events.ts";
import { type GameSnapshot, gameLog } from "./game-log.ts";
import { enterGame } from "./play.ts";
import { findPlayer } from "./queries.ts";

export interface Opening extends NewGame {
  readonly lanes?: readonly number[];
  readonly source?: string;
  readonly match?: LeagueMatch;
  readonly players: (NewPlayer & Pick<Seat, "blind">)[];
}

export async function startGame(
  draft: Draft,
  { rules = "tenpin", date, lanes = [], source, match, players }: Opening,
): Promise<GameSnapshot> {
  const seats: Seat[] = [];
  for (const player of players) seats.push(await seatFor(draft, player));
  const started = draft.create(gameLog, {
    type: "started",
    rules,
    date: date ?? dayOf(draft.now),
    lanes,
    players: seats,
    match,
    source,
  });
  return seats.reduce((game, seat, index) => withText(draft, game, seat, players[index]?.text), started);
}

export async function addPlayer(draft: Draft, game: GameSnapshot, player: NewPlayer): Promise<GameSnapshot> {
  if (game.state.players.length >= MAX_PLAYERS)
    throw new HouseError("invalid-lineup", `A game has at most ${MAX_PLAYERS} players.`);
  const seat = await seatFor(draft, player);
  checkOutsideMatch(game, seat.team);
  return withText(draft, draft.append(gameLog, game, { type: "player-added", player: seat }), seat, player.text);
}

/** Renames, skips, handicaps or reassigns a player. One given to another bowler takes that bowler's name. */
export async function changePlayer(
  draft: Draft,
  game: GameSnapshot,
  playerId: number,
  change: PlayerChange,
): Promise<GameSnapshot> {
  const { team } = findPlayer(game, playerId).entrant;
  if (change.team !== undefined && change.team !== team) checkOutsideMatch(game, team, change.team?.trim());
  return draft.append(gameLog, game, { type: "player-changed", playerId, change: await named(draft, change) });
}

export function removePlayer(draft: Draft, game: GameSnapshot, playerId: number): GameSnapshot {
  checkOutsideMatch(game, findPlayer(game, playerId).entrant.team);
  if (game.state.players.length === 1)
    throw new HouseError("invalid-lineup", "A game needs a player. Abandon or delete it instead.");
  return draft.append(gameLog, game, { type: "player-removed", playerId });
}

/** A league knows a slot by its place in the team, so nobody joins or leaves a team of a match. */
function checkOutsideMatch({ state: { match } }: GameSnapshot, ...teams: (string | null | undefined)[]): void {
  if (match?.teams.some((team) => teams.includes(team)))
    throw new HouseError(
      "invalid-lineup",
      "A league game keeps its slots. Mark one absent or vacant, or bring in a substitute.",
    );
}

async function seatFor(draft: Draft, { text: _text, ...player }: NewPlayer): Promise<Seat> {
  const { name, ...rest } = await named(draft, player);
  if (name === undefined) throw new HouseError("invalid-lineup", "A player needs a name or a bowlerId.");
  return { id: draft.nextId("player"), name, ...rest };
}

async function named(draft: Draft, change: PlayerChange): Promise<PlayerChange> {
  const bowler = change.bowlerId ? await findBowler(draft, change.bowlerId) : undefined;
  const name = change.name?.trim() ?? bowler?.state.name;
  return { ...change, ...(name && { name }), ...(change.team && { team: change.team.trim() }) };
}

function withText(draft: Draft, game: GameSnapshot, { id, name }: Seat, text: string | undefined): GameSnapshot {
  try {
    return text === undefined ? game : enterGame(draft, game, id, parseGame(text, { rules: game.state.rules }));
  } catch (error) {
    if (error instanceof BowlingError)
      error.message = `${name}'s game: ${error.message.replace("the notation option", "spaces between its frames")}`;
    throw error;
  }
}
