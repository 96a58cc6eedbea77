import type { GameFilter } from "../../protocol/schemas/games.ts";
import { bowlerLog, bowlersWithPart, idsOfBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { logsWith, type Page, pageOf } from "../ledger/paging.ts";
import { idsWithPart } from "../name-search.ts";
import { isInPeriod } from "../period.ts";
import { type GameSnapshot, gameLists, gameLog } from "./game-log.ts";
import type { Player } from "./player.ts";
import { summaryOf } from "./view.ts";

export async function findGame(source: Source, id: number): Promise<GameSnapshot> {
  const game = await source.get(gameLog, id);
  if (!game) throw new HouseError("game-not-found", "There is no such game.");
  return game;
}

export function findPlayer({ state }: GameSnapshot, playerId: number): Player {
  const player = state.players.find((player) => player.id === playerId);
  if (!player) throw new HouseError("player-not-found", "That player is not in this game.");
  return player;
}

/** A `GamePage` as JSON, written a game at a time. */
export async function listGames(committed: Committed, filter: GameFilter): Promise<Buffer> {
  const { bowler } = filter;
  const ids = bowler && (await committed.get(bowlerLog, bowler)) ? await idsOfBowler(committed, bowler) : [bowler];
  const pages: Page[] = [];
  for (const id of ids) pages.push(await pageOfGames(committed, { ...filter, bowler: id }));
  const { name, limit = 50 } = filter;
  const found = [...new Set(pages.flatMap((page) => page.ids))].sort((a, b) => b - a);
  const hasMore = found.length > limit || pages.some(({ next }) => next !== null);
  const page = { ids: found.slice(0, limit), next: hasMore ? (found[limit - 1] ?? null) : null };
  // The store walks one span of lists at a time, so with a name the dates are applied here, and such a page may be short.
  return pageJson(committed, page, ({ state }) => !name || isInPeriod(state.date, filter));
}

function pageOfGames(
  committed: Committed,
  { bowler, name, lane, status, date, from, to, ...paging }: GameFilter,
): Promise<Page> {
  const shortestFirst = [
    date && gameLists.day(date),
    bowler && gameLists.bowler(bowler),
    lane && gameLists.lane(lane),
    status && gameLists.status(status),
  ];
  const lists = shortestFirst.filter((list) => typeof list === "string");
  if (name) return gamesByName(committed, name, lists, paging);
  const query =
    from || to
      ? { from: [gameLists.day(from ?? "0000"), gameLists.day(to ?? "9999-99")] as const, within: lists }
      : { from: lists[0] ?? gameLists.all, within: lists.slice(1) };
  return pageOf(committed, { ...query, ...paging, newestFirst: true });
}

async function pageJson(
  committed: Committed,
  { ids, next }: Page,
  isShown: (game: GameSnapshot) => boolean,
): Promise<Buffer> {
  const games: Buffer[] = [];
  for await (const game of logsWith(committed, gameLog, ids))
    if (isShown(game)) games.push(Buffer.from((games.length > 0 ? "," : "") + JSON.stringify(summaryOf(game))));
  return Buffer.concat([Buffer.from('{"games":['), ...games, Buffer.from(`],"next":${next}}`)]);
}

/** A game keeps the name that it was bowled under, so those of the first bowlers who now have such a name are added. */
async function gamesByName(
  committed: Committed,
  name: string,
  within: readonly string[],
  { after, limit = 50 }: GameFilter,
): Promise<Page> {
  const query = { within, after, newestFirst: true, limit: limit + 1 };
  const pages = [await idsWithPart(committed, gameLists.named, name, query)];
  for (const id of await bowlersWithPart(committed, name, 20)) {
    const anyOf = (await idsOfBowler(committed, id)).map(gameLists.bowler);
    pages.push(await committed.page({ ...query, from: { anyOf } }));
  }
  const ids = [...new Set(pages.flat())].sort((a, b) => b - a);
  return { ids: ids.slice(0, limit), next: ids.length > limit ? (ids[limit - 1] ?? null) : null };
}
