import { BowlingError, parseGame } from "../../bowling/index.ts";
import type { TurnOrder } from "../../bowling/turns.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { NewGame, NewPlayer, PlayerChange } from "../../protocol/schemas/games.ts";
import { bowlerIdFor, idForLine, nameOfBowler } from "../bowlers/bowlers.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { initialsMeant } from "../members/aliases.ts";
import { cleanName } from "../names.ts";
import type { Fixture, NewLine } from "./events.ts";
import { type GameSnapshot, gameLog } from "./game-log.ts";
import type { Origin } from "./origin.ts";
import { enterGame } from "./play.ts";
import { findPlayer } from "./queries.ts";

export interface Opening extends Omit<NewGame, "date"> {
  /** By default, today. Null leaves the game undated. */
  readonly date?: string | null;
  readonly origin?: Origin;
  readonly lanes?: readonly number[];
  readonly order?: TurnOrder;
  readonly source?: string;
  readonly fixture?: Fixture;
  readonly classic?: true;
  readonly players: (NewPlayer & Pick<NewLine, "side" | "attendance">)[];
}

export async function startGame(draft: Draft, opening: Opening): Promise<GameSnapshot> {
  const { rules = "tenpin", date = dayOf(draft.now), lanes = [], order, source, origin, fixture, classic } = opening;
  const players: NewLine[] = [];
  for (const player of opening.players) players.push(await lineFor(draft, player));
  let game = draft.create(gameLog, {
    type: "started",
    rules,
    date,
    lanes,
    players,
    order,
    fixture,
    source,
    origin,
    classic,
  });
  for (const [index, line] of players.entries()) game = withText(draft, game, line, opening.players[index]?.text);
  return game;
}

export function checkHasRoom({ state }: GameSnapshot): void {
  if (state.players.length >= MAX_PLAYERS)
    throw new HouseError("invalid-lineup", `A game has at most ${MAX_PLAYERS} players.`);
}

export async function addPlayer(draft: Draft, game: GameSnapshot, player: NewPlayer): Promise<GameSnapshot> {
  checkHasRoom(game);
  const line = await lineFor(draft, player);
  return withText(draft, draft.append(gameLog, game, { type: "player-added", player: line }), line, player.text);
}

/** Renames, skips, handicaps or reassigns a player. One given to another bowler takes that bowler's name. */
export async function changePlayer(
  draft: Draft,
  game: GameSnapshot,
  playerId: number,
  change: PlayerChange,
): Promise<GameSnapshot> {
  const { name, bowlerId } = findPlayer(game, playerId).details;
  const own = change.remember && name !== null ? { name, ...change } : change;
  return draft.append(gameLog, game, { type: "player-changed", playerId, change: await named(draft, own, bowlerId) });
}

export function removePlayer(draft: Draft, game: GameSnapshot, playerId: number): GameSnapshot {
  findPlayer(game, playerId);
  if (game.state.players.length === 1)
    throw new HouseError("invalid-lineup", "A game needs a player. Abandon or delete it instead.");
  return draft.append(gameLog, game, { type: "player-removed", playerId });
}

async function lineFor(draft: Draft, { text: _text, ...player }: Opening["players"][number]): Promise<NewLine> {
  const { name = null, ...rest } = await named(draft, player);
  if (name === null && player.attendance?.status !== "vacant")
    throw new HouseError("invalid-lineup", "A player needs a name or a bowlerId.");
  return { id: draft.nextId("player"), name, ...rest };
}

/** A change with its names as the house shows them. */
export async function named<Change extends PlayerChange>(
  draft: Draft,
  { remember, ...change }: Change,
  current?: number | null,
): Promise<Omit<Change, "remember">> {
  const owner = change.bowlerId === undefined ? current : change.bowlerId;
  const initials = change.name === undefined ? undefined : await initialsMeant(draft, cleanName(change.name), owner);
  // A console cannot look up the full name of one who is shown by initials, and so sends it as a guest's.
  const isNew = (remember || (initials !== undefined && !owner)) && !change.bowlerId;
  const given = isNew && change.name !== undefined ? await bowlerIdFor(draft, change.name) : change.bowlerId;
  const bowlerId = given && (await idForLine(draft, given, current));
  const registered = bowlerId ? await nameOfBowler(draft, bowlerId) : undefined;
  const name = isNew || change.name === undefined ? registered : (initials ?? cleanName(change.name));
  return {
    ...change,
    ...(bowlerId && { bowlerId }),
    ...(name && { name }),
    ...(change.baker && {
      baker: await Promise.all(change.baker.map(async (one) => (await initialsMeant(draft, one)) ?? one)),
    }),
    ...(change.team && { team: cleanName(change.team) }),
  };
}

function withText(draft: Draft, game: GameSnapshot, { id, name }: NewLine, text: string | undefined): GameSnapshot {
  try {
    return text === undefined ? game : enterGame(draft, game, id, parseGame(text, { rules: game.state.rules }));
  } catch (error) {
    if (error instanceof BowlingError)
      error.message = `${name}'s game: ${error.message.replace("the notation option", "spaces between its frames")}`;
    throw error;
  }
}
