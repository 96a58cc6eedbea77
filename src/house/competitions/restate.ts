import { isDeepStrictEqual } from "node:util";
import type { Fixture, Terms } from "../games/events.ts";
import { type GameSnapshot, type GameState, gameLog } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";
import type { Draft } from "../ledger/draft.ts";

/** For each side of a game's fixture, its players in lineup order. */
export function playersBySide({ fixture, players }: GameState): Player[][] {
  return (fixture?.sides ?? []).map((_, side) => players.filter((player) => player.side === side));
}

/** Writes the owner's word into a game's own log, so that the game's view needs no other. It writes only what is new. */
export function restate(
  draft: Draft,
  game: GameSnapshot,
  fixture: Fixture | null,
  terms: ReadonlyMap<Player, Terms>,
): GameSnapshot {
  const lines = [];
  for (const [player, wanted] of terms)
    if (!isDeepStrictEqual(termsOf(player), wanted)) lines.push({ playerId: player.id, terms: wanted });
  if (lines.length === 0 && isDeepStrictEqual(shown(fixture), shown(game.state.fixture))) return game;
  return draft.append(gameLog, game, { type: "restated", fixture, lines });
}

/** Makes a game an ordinary one. A score that was bowled in full stands again, in place of one typed over it. */
export function release(draft: Draft, game: GameSnapshot): GameSnapshot {
  const terms = new Map<Player, Terms>();
  for (const player of game.state.players) {
    const typed = player.scored.next ? player.details.typed : null;
    terms.set(player, { ...termsOf(player), awaited: false, typed });
  }
  return restate(draft, game, null, terms);
}

export function termsOf({ details }: Player): Terms {
  const { name, team, handicap, absentScore, awaited, typed } = details;
  return { name, team, handicap, absentScore, awaited, typed };
}

function shown(fixture: Fixture | null): unknown {
  return fixture && [fixture.title, fixture.sides.map(({ name, forfeited }) => [name, forfeited])];
}
