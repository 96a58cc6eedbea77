import type { GameSnapshot } from "../../../house/games/game-log.ts";
import { bowlBall, playerUp, undoBall } from "../../../house/games/play.ts";
import { gameJson } from "../../../house/games/view.ts";
import { checkLane, closeLane, currentGame, gameOnLane, nextGame, openLane } from "../../../house/lanes/lanes.ts";
import { noteCorrections } from "../../../house/leagues/game-changes.ts";
import { nextLeagueGame } from "../../../house/leagues/night.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import type { Source } from "../../../house/ledger/log.ts";
import type { Lane, Lanes } from "../../../protocol/schemas/house.ts";
import { checkLaneIsOwn, checkMayChange } from "../../access/credential.ts";
import type { Context } from "../../context.ts";
import { checkIfMatch, JSON_TYPE } from "../../etags.ts";
import { type Addressed, type Handlers, readAs, type Sender, writeAs } from "../handler.ts";
import { asGame } from "./games.ts";

/** A lane is put together as text, since its game's JSON is made once for all readers. */
async function laneJson(source: Source, lane: number): Promise<string> {
  const game = await gameOnLane(source, lane);
  return `{"lane":${lane},"game":${game ? gameJson(game) : null}}`;
}

const asLane: Sender<string, Lane> = {
  send: (reply, lane) => void reply.type(JSON_TYPE).send(lane),
};

const asLanes: Sender<string[], Lanes> = {
  send: (reply, all) => void reply.type(JSON_TYPE).send(`{"lanes":[${all.join(",")}]}`),
};

export function lanes({ settings, seasons }: Context): Handlers<"lanes"> {
  async function ownLanesGame(draft: Draft, { params, request }: Addressed<"lane">): Promise<GameSnapshot> {
    const game = await gameOnLane(draft, checkLane(params.lane, settings.lanes));
    checkLaneIsOwn(request.credential, game?.state.lanes ?? [params.lane]);
    return game ?? currentGame(draft, params.lane);
  }

  return {
    list: readAs(asLanes, (committed) =>
      Promise.all(Array.from({ length: settings.lanes }, (_, index) => laneJson(committed, index + 1))),
    ),
    get: readAs(asLane, (committed, { params }) => laneJson(committed, checkLane(params.lane, settings.lanes))),

    open: writeAs(asGame, async (draft, { params, body, request }) => {
      checkLaneIsOwn(request.credential, [checkLane(params.lane, settings.lanes)]);
      checkIfMatch(request, await gameOnLane(draft, params.lane));
      return openLane(draft, params.lane, body);
    }),
    bowl: writeAs(asGame, async (draft, call) => {
      const game = checkMayChange(call.request, await ownLanesGame(draft, call), draft.now);
      return bowlBall(draft, game, playerUp(game, call.params.lane), call.body);
    }),
    undo: writeAs(asGame, async (draft, call) => {
      const game = checkMayChange(call.request, await ownLanesGame(draft, call), draft.now);
      return noteCorrections(draft, game, undoBall(draft, game, call.params.lane));
    }),
    next: writeAs(asGame, async (draft, call) => {
      const game = await ownLanesGame(draft, call);
      checkIfMatch(call.request, game);
      return game.state.match ? nextLeagueGame(draft, seasons, game, game.state.match) : nextGame(draft, game);
    }),
    close: writeAs(asGame, async (draft, call) =>
      closeLane(draft, checkMayChange(call.request, await ownLanesGame(draft, call), draft.now)),
    ),
  };
}
