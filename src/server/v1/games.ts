import { parseGame } from "../../bowling/index.ts";
import { type GameSnapshot, gameLog } from "../../house/games/game-log.ts";
import { addPlayer, changePlayer, removePlayer, startGame } from "../../house/games/lineup.ts";
import { abandonGame, bowlBall, correctFrame, enterGame, playerUp, undoBall } from "../../house/games/play.ts";
import { findGame, listGames } from "../../house/games/queries.ts";
import { gameJson } from "../../house/games/view.ts";
import { moveGame } from "../../house/lanes/lanes.ts";
import { markAttendance } from "../../house/leagues/attendance.ts";
import { deleteGame, noteCorrections } from "../../house/leagues/game-changes.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import { historyOf } from "../../house/ledger/history.ts";
import {
  FrameCorrection,
  Game,
  GameFilter,
  GamePage,
  GameText,
  History,
  NewGame,
  NewPlayer,
  PlayerChange,
  PlayersBall,
} from "../../protocol/schemas/games.ts";
import { Destination } from "../../protocol/schemas/house.ts";
import { Attendance } from "../../protocol/schemas/leagues.ts";
import { checkMayChange } from "../access/credential.ts";
import type { Context } from "../context.ts";
import { sendVersion } from "../etags.ts";
import { type Answer, asValue, asVersion } from "../writes.ts";
import type { Addressed, Routes } from "./routes.ts";

export const asGame: Answer<GameSnapshot> = asVersion(gameLog, gameJson);

const gameToChange = async (draft: Draft, { params, request }: Addressed): Promise<GameSnapshot> =>
  checkMayChange(request, await findGame(draft, params.id), draft.now);

async function correct(
  draft: Draft,
  call: Addressed,
  change: (game: GameSnapshot) => GameSnapshot | Promise<GameSnapshot>,
): Promise<GameSnapshot> {
  const game = await gameToChange(draft, call);
  return noteCorrections(draft, game, await change(game));
}

export function gameRoutes(routes: Routes, { settings }: Context): void {
  routes.read(
    { route: "GET /games", name: "listGames", summary: "List games", query: GameFilter, reply: GamePage },
    (books, { query }) => listGames(books, query),
  );

  routes.read(
    { route: "GET /games/:id", name: "getGame", summary: "Read a game", reply: Game },
    async (books, { params, reply }) => sendVersion(reply, await findGame(books, params.id), gameJson),
  );

  routes.read(
    { route: "GET /games/:id/history", name: "getGameHistory", summary: "List a game's changes", reply: History },
    async (books, { params }) => historyOf(books, gameLog, (await findGame(books, params.id)).id),
  );

  routes.write(
    {
      route: "POST /games",
      name: "startGame",
      summary: "Start a game off the lanes, or enter one already bowled",
      body: NewGame,
      status: 201,
      reply: Game,
    },
    asGame,
    (draft, { body }) => startGame(draft, body),
  );

  routes.write(
    {
      route: "POST /games/:id/move",
      name: "moveGame",
      summary: "Move a game to a lane",
      body: Destination,
      reply: Game,
    },
    asGame,
    async (draft, call) => moveGame(draft, await gameToChange(draft, call), call.body.lane, settings.lanes),
  );

  routes.write(
    { route: "POST /games/:id/abandon", name: "abandonGame", summary: "End a game unfinished", reply: Game },
    asGame,
    async (draft, call) => abandonGame(draft, await gameToChange(draft, call)),
  );

  routes.write(
    { route: "DELETE /games/:id", name: "deleteGame", summary: "Erase a game and its history", status: 204 },
    asValue(),
    async (draft, call) => deleteGame(draft, await gameToChange(draft, call)),
  );
}

export function scoringRoutes(routes: Routes, { seasons }: Context): void {
  const onLane = { role: "lane", reply: Game } as const;

  routes.write(
    { route: "POST /games/:id/balls", name: "bowl", summary: "Bowl a ball", body: PlayersBall, status: 201, ...onLane },
    asGame,
    async (draft, call) => {
      const game = await gameToChange(draft, call);
      return bowlBall(draft, game, call.body.playerId ?? playerUp(game), call.body);
    },
  );

  routes.write(
    { route: "POST /games/:id/undo", name: "undo", summary: "Take back the last ball", ...onLane },
    asGame,
    (draft, call) => correct(draft, call, (game) => undoBall(draft, game)),
  );

  routes.write(
    {
      route: "PUT /games/:id/players/:playerId/frames/:frame",
      name: "correctFrame",
      summary: "Correct one frame",
      body: FrameCorrection,
      ...onLane,
    },
    asGame,
    (draft, call) =>
      correct(draft, call, (game) =>
        correctFrame(draft, game, call.params.playerId, call.params.frame, call.body.balls),
      ),
  );

  routes.write(
    {
      route: "PUT /games/:id/players/:playerId/frames",
      name: "enterGame",
      summary: "Enter a player's whole game as text",
      body: GameText,
      ...onLane,
    },
    asGame,
    (draft, { body: { text, notation }, ...call }) =>
      correct(draft, call, (game) =>
        enterGame(draft, game, call.params.playerId, parseGame(text, { rules: game.state.rules, notation })),
      ),
  );

  routes.write(
    {
      route: "POST /games/:id/players",
      name: "addPlayer",
      summary: "Add a player",
      body: NewPlayer,
      status: 201,
      ...onLane,
    },
    asGame,
    async (draft, call) => addPlayer(draft, await gameToChange(draft, call), call.body),
  );

  routes.write(
    {
      route: "PATCH /games/:id/players/:playerId",
      name: "changePlayer",
      summary: "Rename, skip, handicap or reassign a player",
      body: PlayerChange,
      ...onLane,
    },
    asGame,
    (draft, call) => correct(draft, call, (game) => changePlayer(draft, game, call.params.playerId, call.body)),
  );

  routes.write(
    {
      route: "PUT /games/:id/players/:playerId/attendance",
      name: "markAttendance",
      summary: "In a league game, mark an absentee or bring in a substitute",
      body: Attendance,
      ...onLane,
    },
    asGame,
    (draft, call) =>
      correct(draft, call, (game) => markAttendance(draft, seasons, game, call.params.playerId, call.body)),
  );

  routes.write(
    { route: "DELETE /games/:id/players/:playerId", name: "removePlayer", summary: "Remove a player", ...onLane },
    asGame,
    async (draft, call) => removePlayer(draft, await gameToChange(draft, call), call.params.playerId),
  );
}
