import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { gameLog } from "../../house/games/game-log.ts";
import type { Committed } from "../../house/ledger/ledger.ts";
import { boardJson } from "./board.ts";
import { Refusal } from "./refusal.ts";

const MAX_LIMIT = 1000;
/** Few enough that a roll waits only a moment for its turn. */
const GAMES_PER_TURN = 20;

/** Streams the boards, oldest first: all of them, or one page with a link to the next. */
export async function listBoards(books: Committed, request: FastifyRequest, reply: FastifyReply): Promise<Readable> {
  const query = request.query as Record<string, unknown>;
  const limit = wholeNumber(query, "limit", 1, MAX_LIMIT);
  const after = wholeNumber(query, "after", 0, Number.MAX_SAFE_INTEGER);
  const ids = await idsAfter(books, after, (limit ?? MAX_LIMIT) + 1);
  if (limit === undefined) return Readable.from(asJsonArray(books, everyPage(books, ids)), { objectMode: false });
  if (ids.length > limit) reply.header("link", `</games/?limit=${limit}&after=${ids[limit - 1]}>; rel="next"`);
  return Readable.from(asJsonArray(books, [ids.slice(0, limit)]), { objectMode: false });
}

const idsAfter = (books: Committed, after: number | undefined, limit: number): Promise<number[]> =>
  books.page({ from: "games:classic", after, limit });

async function* everyPage(books: Committed, first: number[]): AsyncGenerator<number[]> {
  for (let ids = first; ids.length > 0; ids = await idsAfter(books, ids.at(-1), MAX_LIMIT)) yield ids;
}

async function* asJsonArray(books: Committed, pages: AsyncIterable<number[]> | number[][]): AsyncGenerator<string> {
  let opening = "[";
  for await (const ids of pages) {
    for (let start = 0; start < ids.length; start += GAMES_PER_TURN) {
      const games = await books.getMany(gameLog, ids.slice(start, start + GAMES_PER_TURN));
      if (games.length === 0) continue;
      yield opening + games.map(boardJson).join(",");
      opening = ",";
      await nextTurn();
    }
  }
  yield opening === "[" ? "[]" : "]";
}

function wholeNumber(query: Record<string, unknown>, name: string, least: number, most: number): number | undefined {
  const given = query[name];
  if (given === undefined) return undefined;
  if (typeof given === "string" && /^\d+$/.test(given) && Number(given) >= least && Number(given) <= most)
    return Number(given);
  throw new Refusal(400, `"${name}" must be a whole number from ${least} to ${most}.`);
}
