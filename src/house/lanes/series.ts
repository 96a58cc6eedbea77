import type { Series } from "../../protocol/schemas/games.ts";
import { ownerOf } from "../competitions/all.ts";
import type { EarlierGames } from "../competitions/competition.ts";
import { visitIncluding } from "../desk/visits.ts";
import { type GameSnapshot, type GameState, gameLog, statusOf } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";
import { playersByTeam } from "../games/view.ts";
import type { Source } from "../ledger/log.ts";

/** The scores that a game's lines and teams bring into it. A competition says its own, and in open play they are the visit's. */
export async function seriesUpTo(source: Source, game: GameSnapshot): Promise<Series> {
  const owner = await ownerOf(source, game);
  const { ofLine, ofTeam } = await (owner ? owner.earlierGamesOf(source, game) : earlierInVisit(source, game));
  return {
    gameId: game.id,
    players: game.state.players.map((player) => ({ playerId: player.id, games: ofLine(player) })),
    teams: playersByTeam(game.state).map((members) => ({
      name: String(members[0].details.team),
      games: ofTeam(members),
    })),
  };
}

async function earlierInVisit(source: Source, game: GameSnapshot): Promise<EarlierGames> {
  const gameIds = (await visitIncluding(source, game))?.state.gameIds ?? [];
  const earlier: (GameState | undefined)[] = [];
  for (const id of gameIds.slice(0, gameIds.indexOf(game.id))) earlier.push((await source.get(gameLog, id))?.state);
  const pairings = earlier.map((state) => samePlayers(game.state.players, state?.players ?? []));
  return {
    ofLine: (player) => earlier.map((state, index) => totalOf(state, (line) => line === pairings[index]?.get(player))),
    ofTeam: ([{ details }]) => earlier.map((state) => totalOf(state, (line) => line.details.team === details.team)),
  };
}

/** A line that was given up with its game is no score. */
function totalOf(state: GameState | undefined, isWanted: (line: Player) => boolean): number | null {
  if (!state) return null;
  const isFinished = statusOf(state) === "finished";
  const lines = state.players.filter((line) => isWanted(line) && line.hasBowled && (isFinished || !line.next));
  return lines.length > 0 ? lines.reduce((sum, { total, details }) => sum + total + details.handicap, 0) : null;
}

/** For each line, its line in an earlier game. A guest goes by name, and namesakes by team and then by their order. */
function samePlayers(players: readonly Player[], earlier: readonly Player[]): Map<Player, Player> {
  const [paired, unpaired] = [new Map<Player, Player>(), new Set(earlier)];
  for (const isSame of LIKENESSES) {
    for (const player of players.filter((player) => !paired.has(player))) {
      const line = [...unpaired].find(({ details }) => isSame(player.details, details));
      if (!line) continue;
      paired.set(player, line);
      unpaired.delete(line);
    }
  }
  return paired;
}

type Likeness = (one: Player["details"], other: Player["details"]) => boolean;

const areNamesakes: Likeness = (one, other) =>
  one.name === other.name && (one.bowlerId === null || other.bowlerId === null);

/** The surest comes first. */
const LIKENESSES: readonly Likeness[] = [
  (one, other) => one.bowlerId !== null && one.bowlerId === other.bowlerId,
  (one, other) => areNamesakes(one, other) && one.team === other.team,
  areNamesakes,
];
