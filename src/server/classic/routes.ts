import type { FastifyInstance, FastifyRequest } from "fastify";
import { BowlingError } from "../../bowling/index.ts";
import { HouseError } from "../../house/errors.ts";
import { changeGame } from "../../house/games/change.ts";
import { type GameSnapshot, gameLog, isPlainTenPin } from "../../house/games/game-log.ts";
import { startGame } from "../../house/games/lineup.ts";
import { bowlBall } from "../../house/games/play.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import { checkMayChange } from "../access/reach.ts";
import type { Context } from "../context.ts";
import { prepareRefusal } from "../errors.ts";
import { checkIfMatch, JSON_TYPE, sendVersion } from "../etags.ts";
import { HttpError } from "../problems.ts";
import { sending } from "../sending.ts";
import { asValue, asVersion, write } from "../writes.ts";
import { boardJson, type ClassicRoll, classicBoardOf } from "./board.ts";
import { type Fields, readFields } from "./body.ts";
import { playerNamesFrom, rollFrom } from "./fields.ts";
import { listBoards } from "./list.ts";
import { answerOtherMethods } from "./methods.ts";
import { Refusal } from "./refusal.ts";

/** The four routes of the Django service that Pinfall replaces, in that service's shapes. */
export async function classicRoutes(app: FastifyInstance, { ledger, log, policy }: Context): Promise<void> {
  const [asBoard, asRoll] = [asVersion(gameLog, boardJson), asValue<ClassicRoll>()];
  app.addHook("onRoute", (route) => {
    route.config = { ...route.config, isClassic: true };
  });
  app.removeAllContentTypeParsers();
  for (const type of ["application/json", "*"])
    app.addContentTypeParser(type, { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error, request, reply) => {
    if (error instanceof Refusal) reply.code(error.status).send(error.body);
    else reply.send({ detail: prepareRefusal(error, request, reply, log).detail });
  });

  app.get("/games", async (request, reply) => listBoards(await ledger.read(), request, reply.type(JSON_TYPE)));

  app.post(
    "/games",
    sending(async (request, reply) => {
      const players = playerNamesFrom(await fieldsOf(request)).map((name) => ({ name }));
      await write(ledger, reply.code(201), {
        answer: asBoard,
        asked: players,
        command: (draft) => startGame(draft, { players, classic: true }),
      });
    }),
  );

  app.get(
    "/games/:id",
    sending(async (request, reply) => {
      const game = await (await ledger.read()).get(gameLog, gameIdOf(request));
      if (!game || !isPlainTenPin(game.state)) throw new Refusal(404, "Not found.");
      await sendVersion(reply, game, () => classicBoardOf(ledger.committed, game));
    }),
  );

  app.post(
    "/games/:id/roll",
    { config: { role: "lane" } },
    sending(async (request, reply) => {
      const id = gameIdOf(request);
      const asked = rollFrom(await fieldsOf(request));
      const command = async (draft: Draft): Promise<ClassicRoll> => {
        const game = await draft.get(gameLog, id);
        if (!game || !isPlainTenPin(game.state))
          throw new HttpError(404, "game-not-found", `Game with id ${id} not found`);
        if (policy.open && game.state.isClassic) checkIfMatch(request, game);
        else await checkMayChange(draft, request, game);
        return roll(draft, game, asked.playerId, asked.pins);
      };
      await write(ledger, reply.code(201), { answer: asRoll, asked, command });
    }),
  );

  answerOtherMethods(app);
}

async function roll(draft: Draft, game: GameSnapshot, playerId: number, pins: number): Promise<ClassicRoll> {
  const player = game.state.players.find(({ id }) => id === playerId);
  if (!player) throw new HttpError(404, "player-not-found", `Player with id ${playerId} not found.`);
  if (!player.next) throw new HttpError(400, "player-finished", `${player.name} has exhausted all their rolls`);
  try {
    await changeGame(draft, game, () => bowlBall(draft, game, playerId, pins));
  } catch (error) {
    throw error instanceof BowlingError || error instanceof HouseError
      ? new HttpError(400, error.code, error.message)
      : error;
  }
  return { id: draft.ids.roll as number, roll_number: player.next.ball, pins_knocked_down: pins };
}

const fieldsOf = (request: FastifyRequest): Fields | Promise<Fields> =>
  readFields(request.headers["content-type"] ?? "", request.body as Buffer | undefined);

function gameIdOf(request: FastifyRequest): number {
  const { id } = request.params as { id: string };
  if (!/^\d{1,15}$/.test(id)) throw new Refusal(404, "Not found.");
  return Number(id);
}
