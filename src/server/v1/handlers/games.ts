import { parseGame } from "../../../bowling/index.ts";
import { type GameSnapshot, gameLog } from "../../../house/games/game-log.ts";
import { addPlayer, changePlayer, removePlayer, startGame } from "../../../house/games/lineup.ts";
import { abandonGame, bowlBall, correctFrame, enterGame, playerUp, undoBall } from "../../../house/games/play.ts";
import { findGame, listGames } from "../../../house/games/queries.ts";
import { gameJson } from "../../../house/games/view.ts";
import { moveGame } from "../../../house/lanes/lanes.ts";
import { markAttendance } from "../../../house/leagues/attendance.ts";
import { deleteGame, noteCorrections } from "../../../house/leagues/game-changes.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import { historyOf } from "../../../house/ledger/history.ts";
import type { Game } from "../../../protocol/schemas/games.ts";
import { checkMayChange } from "../../access/credential.ts";
import type { Context } from "../../context.ts";
import { asVersion } from "../../writes.ts";
import { type Addressed, type Handlers, read, readAs, type WriteSender, write, writeAs } from "../handler.ts";

export const asGame: WriteSender<GameSnapshot, Game> = asVersion(gameLog, gameJson);

const gameToChange = async (draft: Draft, { params, request }: Addressed<"id">): Promise<GameSnapshot> =>
  checkMayChange(request, await findGame(draft, params.id), draft.now);

async function correct(
  draft: Draft,
  call: Addressed<"id">,
  change: (game: GameSnapshot) => GameSnapshot | Promise<GameSnapshot>,
): Promise<GameSnapshot> {
  const game = await gameToChange(draft, call);
  return noteCorrections(draft, game, await change(game));
}

export const games = ({ settings, seasons }: Context): Handlers<"games"> => ({
  list: read((committed, { query }) => listGames(committed, query)),
  get: readAs(asGame, (committed, { params }) => findGame(committed, params.id)),
  history: read(async (committed, { params }) =>
    historyOf(committed, gameLog, (await findGame(committed, params.id)).id),
  ),

  start: writeAs(asGame, (draft, { body }) => startGame(draft, body)),
  move: writeAs(asGame, async (draft, call) =>
    moveGame(draft, await gameToChange(draft, call), call.body.lane, settings.lanes),
  ),
  abandon: writeAs(asGame, async (draft, call) => abandonGame(draft, await gameToChange(draft, call))),
  delete: write(async (draft, call) => deleteGame(draft, await gameToChange(draft, call))),

  bowl: writeAs(asGame, async (draft, call) => {
    const game = await gameToChange(draft, call);
    return bowlBall(draft, game, call.body.playerId ?? playerUp(game), call.body);
  }),
  undo: writeAs(asGame, (draft, call) => correct(draft, call, (game) => undoBall(draft, game))),
  correct: writeAs(asGame, (draft, call) => {
    const { playerId, frame } = call.params;
    return correct(draft, call, (game) => correctFrame(draft, game, playerId, frame, call.body.balls));
  }),
  enter: writeAs(asGame, (draft, call) => {
    const { text, notation } = call.body;
    return correct(draft, call, (game) =>
      enterGame(draft, game, call.params.playerId, parseGame(text, { rules: game.state.rules, notation })),
    );
  }),

  addPlayer: writeAs(asGame, async (draft, call) => addPlayer(draft, await gameToChange(draft, call), call.body)),
  changePlayer: writeAs(asGame, (draft, call) =>
    correct(draft, call, (game) => changePlayer(draft, game, call.params.playerId, call.body)),
  ),
  markAttendance: writeAs(asGame, (draft, call) =>
    correct(draft, call, (game) => markAttendance(draft, seasons, game, call.params.playerId, call.body)),
  ),
  removePlayer: writeAs(asGame, async (draft, call) =>
    removePlayer(draft, await gameToChange(draft, call), call.params.playerId),
  ),
});
