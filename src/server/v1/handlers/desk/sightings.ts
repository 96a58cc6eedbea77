import type { FastifyRequest } from "fastify";
import { allLanes } from "../../../../bowling/pairs.ts";
import { HouseError } from "../../../../house/errors.ts";
import type { Sighted } from "../../../../house/games/events.ts";
import { type GameSnapshot, gameLog } from "../../../../house/games/game-log.ts";
import { gameJson } from "../../../../house/games/view.ts";
import { gameOnLane } from "../../../../house/lanes/lanes.ts";
import type { Committed } from "../../../../house/ledger/log.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import { verdictsOn } from "../../../../house/sightings/accuracy.ts";
import { answerSighting, type Reported, reportSighting } from "../../../../house/sightings/commands.ts";
import { questionsOn } from "../../../../house/sightings/questions.ts";
import { clearUnscored } from "../../../../house/sightings/unscored.ts";
import {
  accuracyOf,
  lastSightedOn,
  type PictureOf,
  questionOn,
  unscoredBalls,
} from "../../../../house/sightings/views.ts";
import { worksCounter } from "../../../../protocol/roles.ts";
import type { Game } from "../../../../protocol/schemas/games.ts";
import type { Sighting, SightingOutcome, WatchedLane } from "../../../../protocol/schemas/lane/sightings.ts";
import { ownGame, ownLane } from "../../../access/own-lane.ts";
import type { Context } from "../../../context.ts";
import { JSON_TYPE } from "../../../etags.ts";
import { asValue, logAsItWas } from "../../../writes.ts";
import {
  type Addressed,
  type Handlers,
  read,
  readAs,
  readPrivately,
  type Sender,
  type WriteSender,
  writeAs,
} from "../../handler.ts";
import { asGame } from "../games.ts";

const JPEG_START = Buffer.from("ffd8ff", "hex");

/** A picture that is no JPEG is left out, since refusing it would lose the ball. */
function keepPicture({ server, body }: FastifyRequest, { sighting, outcome, game }: Reported): void {
  const picture = Buffer.from((body as Sighting).picture ?? "", "base64");
  if (outcome === "not-scored" || !picture.subarray(0, JPEG_START.length).equals(JPEG_START)) return;
  if (outcome === "scored" && game) server.pictures.ofScoredBall(sighting, game.id, picture);
  else server.pictures.ofQuestion(sighting, picture);
}

type KeptOutcome = Omit<Reported, "game"> & { readonly game: [id: number, version: number] | null };

const asOutcome: WriteSender<Reported, SightingOutcome> = {
  send(reply, reported) {
    const { sighting, outcome, unanswered, game } = reported;
    keepPicture(reply.request, reported);
    const head = JSON.stringify({ id: sighting.id, outcome, unanswered }).slice(0, -1);
    reply.type(JSON_TYPE).send(`${head},"game":${game ? gameJson(game) : null}}`);
  },
  keep: ({ game, ...rest }): KeptOutcome => ({ game: game && [game.id, game.version], ...rest }),
  async recall(kept, ledger) {
    const { game, ...rest } = kept as KeptOutcome;
    return { game: game && (await logAsItWas(ledger, gameLog, ...game)), ...rest };
  },
};

const asAnsweredGame: WriteSender<GameSnapshot, Game> = {
  ...asGame,
  send(reply, game) {
    reply.server.pictures.afterAnswer(game.id, [...new Set(game.state.stays.flatMap(({ lanes }) => lanes))]);
    return asGame.send(reply, game);
  },
};

const asCleared: WriteSender<void, void> = {
  ...asValue(),
  send(reply) {
    reply.server.pictures.release((reply.request.params as { lane: number }).lane);
    reply.send();
  },
};

const asJpeg: Sender<Buffer, void> = {
  send(reply, picture) {
    reply.headers({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
    reply.type("image/jpeg").send(picture);
  },
};

function addresses({ params, request }: Addressed<"lane">, shelf: "asked" | "corrected"): PictureOf {
  return async (sighting) =>
    (await request.server.pictures.read(sighting, shelf)) &&
    `/api/v1/lanes/${params.lane}/sightings/${sighting.id}/picture`;
}

async function correctedBall(committed: Committed, lane: number, id: number): Promise<Sighted | undefined> {
  const verdicts = [...(await verdictsOn(committed, lane)).values()].flat();
  return verdicts.find(({ first, isRight }) => first.sighted.id === id && !isRight)?.first.sighted;
}

export const sightings = ({ options }: Context): Handlers<"sightings"> => ({
  report: writeAs(asOutcome, async (draft, call) =>
    reportSighting(draft, await ownLane(draft, options, call), call.body),
  ),
  lane: readPrivately(async (committed, call) => {
    const { lane } = call.params;
    const game = await ownGame(committed, options, call);
    const question = await questionOn(committed, game, lane, addresses(call, "asked"));
    const driver = call.request.server.drivers.healthOf(lane);
    return { lane, driver, question, lastSighted: lastSightedOn(game, lane) };
  }),
  answer: writeAs(asAnsweredGame, async (draft, call) => {
    await ownGame(draft, options, call);
    return answerSighting(draft, call.params.lane, call.params.id, call.body);
  }),
  picture: readAs(asJpeg, async (committed, call) => {
    const { params, request } = call;
    const { pictures } = request.server;
    const [asked] = await questionsOn(committed, await ownGame(committed, options, call), params.lane);
    const corrected = worksCounter(request.credential) && (await correctedBall(committed, params.lane, params.id));
    const ofQuestion = asked?.id === params.id && (await pictures.read(asked, "asked"));
    const picture = ofQuestion || (corrected && (await pictures.read(corrected, "corrected")));
    if (!picture) throw new HouseError("picture-not-found", "There is no picture of that ball.");
    return picture;
  }),
  clear: writeAs(asCleared, async (draft, call) =>
    clearUnscored(draft, await ownLane(draft, options, call), call.body.through),
  ),
  accuracy: readPrivately(async (committed, call) => {
    const pictureOf = worksCounter(call.request.credential) ? addresses(call, "corrected") : undefined;
    return accuracyOf(committed, await ownLane(committed, options, call), pictureOf);
  }),
});

export const drivers = ({ options }: Context): Handlers<"drivers"> => ({
  list: readPrivately(async (committed, { request }) => {
    const unscoredOn = await unscoredBalls(committed);
    const lanes: WatchedLane[] = [];
    for (const lane of allLanes(await laneCountOf(committed, options))) {
      const driver = request.server.drivers.healthOf(lane);
      const unanswered = (await questionsOn(committed, await gameOnLane(committed, lane), lane)).length;
      const unscored = unscoredOn.get(lane) ?? [];
      if (driver || unanswered > 0 || unscored.length > 0) lanes.push({ lane, driver, unanswered, unscored });
    }
    return { lanes };
  }),
  report: read(async (committed, call) =>
    call.request.server.drivers.hear(await ownLane(committed, options, call), call.body),
  ),
  forget: read(async (committed, call) => call.request.server.drivers.forget(await ownLane(committed, options, call))),
});
