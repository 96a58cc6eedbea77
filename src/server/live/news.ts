import { type GameSnapshot, gameLog, laneClaim } from "../../house/games/game-log.ts";
import { gameJson } from "../../house/games/view.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import type { Source } from "../../house/ledger/log.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import {
  bowlerTopic,
  gameTopic,
  HOUSE,
  LEAGUE_LIST,
  leagueTopic,
  partsOf,
  standingsTopic,
  type Topic,
} from "./topics.ts";

export const encoded = (message: LiveMessage): Buffer => Buffer.from(JSON.stringify(message));

const gameMessage = (game: GameSnapshot): Buffer => Buffer.from(`{"type":"game","game":${gameJson(game)}}`);

interface Bulletin {
  readonly topics: readonly Topic[];
  /** Made only if somebody follows one of the topics. */
  message(): Buffer;
}

/** The topics that have followers. */
interface Followed {
  keys(): Iterable<Topic>;
}

/** What there is to say now that these logs, claims and lists have changed. */
export async function newsOf(books: Source, changed: ReadonlySet<string>, followed: Followed): Promise<Bulletin[]> {
  const outdated = new Set<Topic>();
  for (const name of changed) for (const topic of await outdatedBy(books, name, followed)) outdated.add(topic);
  return [...(await gamesAndLanes(books, changed)), ...notices(outdated)];
}

/** What a screen is told when it connects, or may have missed something. */
export async function snapshotOf(books: Source, topics: readonly Topic[], laneCount: number): Promise<Buffer[]> {
  const names = topics.includes(HOUSE) ? Array.from({ length: laneCount }, (_, index) => laneClaim(index + 1)) : topics;
  const bulletins = [...(await gamesAndLanes(books, names)), ...notices(topics)];
  return bulletins.map(({ message }) => message());
}

/** These games and lanes as they now stand. Each is said once, and games come first. */
async function gamesAndLanes(books: Source, names: Iterable<string>): Promise<Bulletin[]> {
  const games = new Map<number, Bulletin>();
  const lanes: Bulletin[] = [];
  for (const name of names) {
    const { id } = partsOf(name);
    if (name === gameTopic(id)) games.set(id, gameBulletin(id, await books.get(gameLog, id)));
    if (name !== laneClaim(id)) continue;
    const game = await gameOnLane(books, id);
    if (game) games.set(game.id, gameBulletin(game.id, game));
    lanes.push({ topics: [HOUSE, name], message: () => encoded({ type: "lane", lane: id, gameId: game?.id ?? null }) });
  }
  return [...games.values(), ...lanes];
}

function gameBulletin(id: number, game: GameSnapshot | null): Bulletin {
  const topics = [HOUSE, gameTopic(id), ...(game?.state.onLane ? game.state.lanes.map(laneClaim) : [])];
  return { topics, message: () => (game ? gameMessage(game) : encoded({ type: "no-game", gameId: id })) };
}

/** Tells the followers of these topics to read again. */
function notices(outdated: Iterable<Topic>): Bulletin[] {
  const bulletins: Bulletin[] = [];
  const leagues: Topic[] = [];
  for (const topic of outdated) {
    const { id } = partsOf(topic);
    const say = (message: LiveMessage): unknown => bulletins.push({ topics: [topic], message: () => encoded(message) });
    if (topic === leagueTopic(id)) leagues.push(topic);
    if (topic === standingsTopic(id)) say({ type: "standings", leagueId: id });
    if (topic === bowlerTopic(id)) say({ type: "bowler", bowlerId: id });
    if (topic === LEAGUE_LIST) say({ type: "list", list: "leagues" });
  }
  // This message does not say which league, so a screen that follows several gets it once.
  if (leagues.length > 0) bulletins.push({ topics: leagues, message: () => encoded({ type: "league" }) });
  return bulletins;
}

/** The topics whose figures rest on a log or a list. */
async function outdatedBy(books: Source, name: string, followed: Followed): Promise<Topic[]> {
  const { kind, id } = partsOf(name);
  const every = (...kinds: string[]): Topic[] =>
    [...followed.keys()].filter((topic) => kinds.includes(partsOf(topic).kind));
  if (kind === "bowler") return [bowlerTopic(id), ...every("league", "standings")];
  if (kind === "games:bowler") return [bowlerTopic(id)];
  if (kind === "league") return [leagueTopic(id), standingsTopic(id), LEAGUE_LIST, ...every("bowler")];
  if (kind !== "game") return [];

  const game = await books.get(gameLog, id);
  // A deleted game no longer says whose it was.
  if (!game) return every("league", "standings", "bowler");
  const { players, fixture } = game.state;
  const topics = fixture ? [leagueTopic(fixture.owner.id), standingsTopic(fixture.owner.id)] : [];
  for (const { details } of players) if (details.bowlerId) topics.push(bowlerTopic(details.bowlerId));
  return topics;
}
