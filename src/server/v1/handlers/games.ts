import { parseGame } from "../../../bowling/index.ts";
import { deleteGame } from "../../../house/bin/games.ts";
import { markAttendance } from "../../../house/games/attendance.ts";
import { changeGame } from "../../../house/games/change.ts";
import { type GameSnapshot, gameLog } from "../../../house/games/game-log.ts";
import { leaveGame, rejoinGame } from "../../../house/games/leaving.ts";
import { addPlayer, changePlayer, removePlayer, startGame } from "../../../house/games/lineup.ts";
import { abandonGame, bowlBall, correctFrame, enterGame, playerUp } from "../../../house/games/play.ts";
import { findGame, listGames } from "../../../house/games/queries.ts";
import { redateGame } from "../../../house/games/redate.ts";
import { takeBack, undoBall } from "../../../house/games/undo.ts";
import { boardOf, gameJson } from "../../../house/games/view.ts";
import { moveGame } from "../../../house/lanes/lanes.ts";
import { seriesUpTo } from "../../../house/lanes/series.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import { historyJson } from "../../../house/ledger/history.ts";
import { etagOf } from "../../../house/ledger/log.ts";
import { Aliases } from "../../../house/members/aliases.ts";
import { laneCountOf } from "../../../house/settings/settings.ts";
import { worksCounter } from "../../../protocol/roles.ts";
import type { Game } from "../../../protocol/schemas/games.ts";
import { checkMayChange, type LateChange } from "../../access/reach.ts";
import type { Context } from "../../context.ts";
import { sendTagged } from "../../etags.ts";
import { asVersion } from "../../writes.ts";
import {
  type Addressed,
  type Call,
  type Handler,
  type Handlers,
  readAs,
  type Sender,
  type WriteSender,
  write,
  writeAs,
} from "../handler.ts";
import { prefersMinimal, sendMinimal } from "../prefer.ts";
import { historyView, view } from "../views.ts";

const asWholeGame = asVersion(gameLog, gameJson);

export const asGame: WriteSender<GameSnapshot, Game> = {
  ...asWholeGame,
  send: (reply, game) =>
    prefersMinimal(reply.request)
      ? sendMinimal(reply, `/api/v1/games/${game.id}`, game)
      : asWholeGame.send(reply, game),
};

const asBoard: Sender<{ game: GameSnapshot; json: Buffer }, Game> = {
  send: (reply, { game, json }) => sendTagged(reply, etagOf(game), json),
};

async function gameToChange(
  draft: Draft,
  { params, request }: Addressed<"id">,
  late?: LateChange,
): Promise<GameSnapshot> {
  return checkMayChange(draft, request, await findGame(draft, params.id), late);
}

/** The handler of a write to the game that the path names. With `late`, it may come from a lane that the game has left. */
export function change<Given extends Call<"id">>(
  command: (draft: Draft, game: GameSnapshot, call: Given) => GameSnapshot | Promise<GameSnapshot>,
  late?: (call: Given) => LateChange,
): Handler<Given, Game> {
  return writeAs<Given, GameSnapshot, Game>(asGame, async (draft, call) =>
    changeGame(draft, await gameToChange(draft, call, late?.(call)), (game) => command(draft, game, call)),
  );
}

export const games = ({ options }: Context): Handlers<"games"> => ({
  list: view((committed, { query }) => listGames(committed, query)),
  get: readAs(asBoard, async (committed, { params }) => {
    const game = await findGame(committed, params.id);
    return { game, json: await boardOf(committed, game) };
  }),
  series: view(async (committed, { params }) => seriesUpTo(committed, await findGame(committed, params.id))),
  history: historyView(
    ({ request }) => worksCounter(request.credential),
    async (committed, { params }, withAuthors) => {
      const { id } = await findGame(committed, params.id);
      const aliases = await Aliases.inForce(committed);
      return historyJson(committed, gameLog, id, withAuthors, (event) => aliases.parse(event));
    },
  ),

  start: writeAs(asGame, (draft, { body }) => startGame(draft, body)),
  move: change(async (draft, game, { body }) => moveGame(draft, game, body.lane, await laneCountOf(draft, options))),
  redate: change((draft, game, { body }) => redateGame(draft, game, body.date)),
  abandon: change(abandonGame),
  delete: write(async (draft, call) => deleteGame(draft, await gameToChange(draft, call))),

  bowl: change(
    (draft, game, { body }) => bowlBall(draft, game, body.playerId ?? playerUp(game), body),
    () => ({ kind: "ball" }),
  ),
  undo: change((draft, game) => undoBall(draft, game)),
  takeBack: change((draft, game) => takeBack(draft, game)),
  correct: change(
    (draft, game, { params, body }) => correctFrame(draft, game, params.playerId, params.frame, body.balls),
    ({ params }) => ({ kind: "correction", playerId: params.playerId }),
  ),
  enter: change((draft, game, { params, body: { text, notation } }) =>
    enterGame(draft, game, params.playerId, parseGame(text, { rules: game.state.rules, notation })),
  ),

  addPlayer: change((draft, game, { body }) => addPlayer(draft, game, body)),
  changePlayer: change((draft, game, { params, body }) => changePlayer(draft, game, params.playerId, body)),
  markAttendance: change((draft, game, { params, body }) => markAttendance(draft, game, params.playerId, body)),
  leave: change((draft, game, { params }) => leaveGame(draft, game, params.playerId)),
  rejoin: change((draft, game, { params }) => rejoinGame(draft, game, params.playerId)),
  removePlayer: change((draft, game, { params }) => removePlayer(draft, game, params.playerId)),
});
