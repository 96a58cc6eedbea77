import { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import { type GameSnapshot, gameLists, gameLog } from "../../house/games/game-log.ts";
import type { Committed } from "../../house/ledger/log.ts";
import { walk } from "../../house/ledger/paging.ts";
import { boardJson } from "./board.ts";
import { Refusal } from "./refusal.ts";

const MAX_LIMIT = 1000;

/** Streams the boards, oldest first: all of them, or one page with a link to the next. */
export async function listBoards(books: Committed, request: FastifyRequest, reply: FastifyReply): Promise<Readable> {
  const query = request.query as Record<string, unknown>;
  const limit = wholeNumber(query, "limit", 1, MAX_LIMIT);
  const after = wholeNumber(query, "after", 0, Number.MAX_SAFE_INTEGER);
  if (limit !== undefined) {
    const ids = await books.page({ from: gameLists.classic, after, limit: limit + 1 });
    if (ids.length > limit) reply.header("link", `</games/?limit=${limit}&after=${ids[limit - 1]}>; rel="next"`);
  }
  return Readable.from(asJsonArray(walk(books, gameLog, gameLists.classic, { after, limit })), { objectMode: false });
}

async function* asJsonArray(games: AsyncIterable<GameSnapshot>): AsyncGenerator<string> {
  let opening = "[";
  for await (const game of games) {
    yield opening + boardJson(game);
    opening = ",";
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
