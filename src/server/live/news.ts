import { type GameSnapshot, gameLog, laneClaim } from "../../house/games/game-log.ts";
import { gameJson } from "../../house/games/view.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import { logName, type Source } from "../../house/ledger/log.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import { HOUSE, type Topic } from "./screen.ts";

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
  for (const name of names) {
    const [kind, number] = name.split(":");
    const id = Number(number);
    if (kind === gameLog.name) games.set(id, gameBulletin(id, await books.get(gameLog, id)));
    if (name !== laneClaim(id)) continue;
    const game = await gameOnLane(books, id);
    if (game) games.set(game.id, gameBulletin(game.id, game));
    lanes.push({ topics: [HOUSE, name], message: () => encoded({ type: "lane", lane: id, gameId: game?.id ?? null }) });
  }
  return [...games.values(), ...lanes];
}

function gameBulletin(id: number, game: GameSnapshot | null): Bulletin {
  const topics = [HOUSE, logName(gameLog, id), ...(game?.state.onLane ? game.state.lanes.map(laneClaim) : [])];
  return { topics, message: () => (game ? gameMessage(game) : encoded({ type: "no-game", gameId: id })) };
}
