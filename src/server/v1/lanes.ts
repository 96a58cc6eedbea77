import type { GameSnapshot } from "../../house/games/game-log.ts";
import { bowlBall, playerUp, undoBall } from "../../house/games/play.ts";
import { gameJson } from "../../house/games/view.ts";
import { checkLane, closeLane, currentGame, gameOnLane, nextGame, openLane } from "../../house/lanes/lanes.ts";
import { noteCorrections } from "../../house/leagues/game-changes.ts";
import { nextLeagueGame } from "../../house/leagues/night.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import type { Source } from "../../house/ledger/log.ts";
import { Game, Lineup, NewBall } from "../../protocol/schemas/games.ts";
import { Lane, Lanes } from "../../protocol/schemas/house.ts";
import { checkLaneIsOwn, checkMayChange } from "../access/credential.ts";
import type { Context } from "../context.ts";
import { checkIfMatch, JSON_TYPE } from "../etags.ts";
import { asGame } from "./games.ts";
import type { Addressed, Routes } from "./routes.ts";

async function laneJson(books: Source, lane: number): Promise<string> {
  const game = await gameOnLane(books, lane);
  return `{"lane":${lane},"game":${game ? gameJson(game) : null}}`;
}

export function laneRoutes(routes: Routes, { settings, seasons }: Context): void {
  async function ownLanesGame(draft: Draft, { params, request }: Addressed): Promise<GameSnapshot> {
    const game = await gameOnLane(draft, checkLane(params.lane, settings.lanes));
    checkLaneIsOwn(request.credential, game?.state.lanes ?? [params.lane]);
    return game ?? currentGame(draft, params.lane);
  }

  routes.read(
    { route: "GET /lanes", name: "listLanes", summary: "Read every lane", reply: Lanes },
    async (books, { reply }) => {
      const lanes = await Promise.all(Array.from({ length: settings.lanes }, (_, index) => laneJson(books, index + 1)));
      reply.type(JSON_TYPE).send(`{"lanes":[${lanes.join(",")}]}`);
    },
  );

  routes.read(
    { route: "GET /lanes/:lane", name: "getLane", summary: "Read a lane", reply: Lane },
    async (books, { params, reply }) => {
      reply.type(JSON_TYPE).send(await laneJson(books, checkLane(params.lane, settings.lanes)));
    },
  );

  routes.write(
    {
      route: "POST /lanes/:lane/open",
      name: "openLane",
      summary: "Start a game on a lane",
      role: "lane",
      body: Lineup,
      status: 201,
      reply: Game,
    },
    asGame,
    async (draft, { params, body, request }) => {
      checkLaneIsOwn(request.credential, [checkLane(params.lane, settings.lanes)]);
      checkIfMatch(request, await gameOnLane(draft, params.lane));
      return openLane(draft, params.lane, body);
    },
  );

  routes.write(
    {
      route: "POST /lanes/:lane/balls",
      name: "bowlOnLane",
      summary: "Bowl a ball for whoever is up on a lane",
      role: "lane",
      body: NewBall,
      status: 201,
      reply: Game,
    },
    asGame,
    async (draft, call) => {
      const game = checkMayChange(call.request, await ownLanesGame(draft, call), draft.now);
      return bowlBall(draft, game, playerUp(game, call.params.lane), call.body);
    },
  );

  routes.write(
    {
      route: "POST /lanes/:lane/undo",
      name: "undoOnLane",
      summary: "Take back the last ball bowled on a lane",
      role: "lane",
      reply: Game,
    },
    asGame,
    async (draft, call) => {
      const game = checkMayChange(call.request, await ownLanesGame(draft, call), draft.now);
      return noteCorrections(draft, game, undoBall(draft, game, call.params.lane));
    },
  );

  routes.write(
    {
      route: "POST /lanes/:lane/next",
      name: "nextGame",
      summary: "Start the next game with the same lineup",
      role: "lane",
      status: 201,
      reply: Game,
    },
    asGame,
    async (draft, call) => {
      const game = await ownLanesGame(draft, call);
      checkIfMatch(call.request, game);
      return game.state.match ? nextLeagueGame(draft, seasons, game, game.state.match) : nextGame(draft, game);
    },
  );

  routes.write(
    {
      route: "POST /lanes/:lane/close",
      name: "closeLane",
      summary: "Close a lane, abandoning its game if unfinished",
      reply: Game,
    },
    asGame,
    async (draft, call) => closeLane(draft, checkMayChange(call.request, await ownLanesGame(draft, call), draft.now)),
  );
}
