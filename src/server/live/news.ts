import { type GameSnapshot, gameLog, laneClaim } from "../../house/games/game-log.ts";
import { gameJson } from "../../house/games/view.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import { leagueLog } from "../../house/leagues/league-log.ts";
import { logName, type Source } from "../../house/ledger/log.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import { EVERY_LEAGUE, HOUSE, type Topic } from "./screen.ts";

export const encoded = (message: LiveMessage): Buffer => Buffer.from(JSON.stringify(message));

const gameMessage = (game: GameSnapshot): Buffer => Buffer.from(`{"type":"game","game":${gameJson(game)}}`);

export interface Bulletin {
  readonly topics: readonly Topic[];
  /** Made only if somebody follows one of the topics. */
  message(): Buffer;
}

/** What there is to say about these games and lanes as they now stand. Each is said once, and games come first. */
export async function bulletinsOn(books: Source, names: Iterable<string>): Promise<Bulletin[]> {
  const games = new Map<number, Bulletin>();
  const lanes: Bulletin[] = [];
  const leagues = new Set<Topic>();
  for (const name of names) {
    const [kind, number] = name.split(":");
    const id = Number(number);
    if (kind === leagueLog.name || name === EVERY_LEAGUE) leagues.add(name);
    if (kind === gameLog.name) {
      const game = await books.get(gameLog, id);
      games.set(id, gameBulletin(id, game));
      // A deleted game no longer says which league it was in.
      if (!game) leagues.add(EVERY_LEAGUE);
      if (game?.state.match) leagues.add(logName(leagueLog, game.state.match.leagueId));
    }
    if (name !== laneClaim(id)) continue;
    const game = await gameOnLane(books, id);
    if (game) games.set(game.id, gameBulletin(game.id, game));
    lanes.push({ topics: [HOUSE, name], message: () => encoded({ type: "lane", lane: id, gameId: game?.id ?? null }) });
  }
  return [...games.values(), ...lanes, { topics: [...leagues], message: () => encoded({ type: "league" }) }].filter(
    ({ topics }) => topics.length > 0,
  );
}

function gameBulletin(id: number, game: GameSnapshot | null): Bulletin {
  const topics = [HOUSE, logName(gameLog, id), ...(game?.state.onLane ? game.state.lanes.map(laneClaim) : [])];
  return { topics, message: () => (game ? gameMessage(game) : encoded({ type: "no-game", gameId: id })) };
}
