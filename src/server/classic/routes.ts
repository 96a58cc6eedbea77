import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from "fastify";
import type { Logger } from "pino";
import { BowlingError } from "../../bowling/index.ts";
import { HouseError } from "../../house/errors.ts";
import { bowlBall, startGame } from "../../house/games/commands.ts";
import { gameLog, type Player } from "../../house/games/game-log.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import { StoreError } from "../../house/open.ts";
import { boardJson, rollsByFrame } from "./board.ts";
import { type Fields, readFields } from "./body.ts";
import { playerNamesFrom, rollFrom } from "./fields.ts";
import { listBoards } from "./list.ts";
import { Refusal } from "./refusal.ts";

const JSON_TYPE = "application/json; charset=utf-8";
const METHODS: readonly HTTPMethods[] = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/** The four routes of the Django service that Pinfall replaces, in that service's shapes. */
export async function classicRoutes(
  app: FastifyInstance,
  { ledger, log }: { ledger: Ledger; log: Logger },
): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error: FastifyError, _request, reply) => answerError(error, reply, log));

  app.get("/games", async (request, reply) => listBoards(await ledger.read(), request, reply.type(JSON_TYPE)));

  app.post("/games", async (request, reply) => {
    const names = playerNamesFrom(await fieldsOf(request));
    const game = await ledger.write((draft) => startGame(draft, names));
    reply.code(201).type(JSON_TYPE);
    return boardJson(game);
  });

  app.get("/games/:id", async (request, reply) => {
    const id = gameIdOf(request);
    const game = await (await ledger.read()).get(gameLog, id);
    if (!game) throw new Refusal(404, "Not found.");
    reply.type(JSON_TYPE);
    return boardJson(game);
  });

  app.post("/games/:id/roll", async (request, reply) => {
    const id = gameIdOf(request);
    const { playerId, pins } = rollFrom(await fieldsOf(request));
    const roll = await ledger.write(async (draft) => {
      const game = await draft.get(gameLog, id);
      if (!game) throw new Refusal(404, `Game with id ${id} not found`);
      const seat = game.state.players.findIndex((player) => player.id === playerId);
      const player = game.state.players[seat];
      if (!player) throw new Refusal(404, `Player with id ${playerId} not found.`);
      try {
        return rollsByFrame(bowlBall(draft, game, player, pins).state.players[seat] as Player)
          .flat()
          .at(-1);
      } catch (error) {
        throw error instanceof HouseError ? new Refusal(400, `${player.name} has exhausted all their rolls`) : error;
      }
    });
    reply.code(201);
    return roll;
  });

  refuseOtherMethods(app, "/games", ["GET", "POST"]);
  refuseOtherMethods(app, "/games/:id", ["GET"]);
  refuseOtherMethods(app, "/games/:id/roll", ["POST"]);
}

function refuseOtherMethods(app: FastifyInstance, url: string, allowed: readonly HTTPMethods[]): void {
  const method = METHODS.filter((other) => !allowed.includes(other));
  app.route({
    method,
    url,
    handler: (request, reply) =>
      reply
        .code(405)
        .header("allow", allowed.join(", "))
        .send({ detail: `Method "${request.method}" not allowed.` }),
  });
}

const fieldsOf = (request: FastifyRequest): Fields | Promise<Fields> =>
  readFields(request.headers["content-type"], request.body as Buffer | undefined);

function gameIdOf(request: FastifyRequest): number {
  const { id } = request.params as { id: string };
  if (!/^\d{1,15}$/.test(id)) throw new Refusal(404, "Not found.");
  return Number(id);
}

function answerError(error: FastifyError, reply: FastifyReply, log: Logger): FastifyReply {
  if (error instanceof Refusal) return reply.code(error.status).send(error.body);
  if (error instanceof BowlingError) return reply.code(400).send({ detail: error.message });
  if (error.statusCode !== undefined && error.statusCode < 500)
    return reply.code(error.statusCode).send({ detail: error.message });
  log.error(error);
  if (error instanceof StoreError) return reply.code(503).header("retry-after", 1).send({ detail: error.message });
  return reply.code(500).send({ detail: "A server error occurred." });
}
