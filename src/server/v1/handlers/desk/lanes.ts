import { changeGame } from "../../../../house/games/change.ts";
import type { GameSnapshot } from "../../../../house/games/game-log.ts";
import { bowlBall, closeLane, playerUp } from "../../../../house/games/play.ts";
import { takeBack, undoBall } from "../../../../house/games/undo.ts";
import { boardOf } from "../../../../house/games/view.ts";
import { currentGame, gameOnLane, nextGame, openLane } from "../../../../house/lanes/lanes.ts";
import { lastGameEndedOn, partysGameBefore } from "../../../../house/lanes/parties.ts";
import type { Draft } from "../../../../house/ledger/draft.ts";
import type { Source } from "../../../../house/ledger/log.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import { worksCounter } from "../../../../protocol/roles.ts";
import type { Game } from "../../../../protocol/schemas/games.ts";
import { openingFromLane } from "../../../access/opening.ts";
import { knownLane, ownGame, ownLane } from "../../../access/own-lane.ts";
import { checkMayChange, isOfTonight } from "../../../access/reach.ts";
import type { Context } from "../../../context.ts";
import { checkIfMatch } from "../../../etags.ts";
import { type Addressed, type Call, type Handler, type Handlers, readJson, writeAs } from "../../handler.ts";
import { view } from "../../views.ts";
import { asGame } from "../games.ts";

/** A lane is put together from bytes, since its game's JSON is made once for all readers. */
async function laneJson(source: Source, lane: number, game: GameSnapshot | null): Promise<Buffer> {
  const board = game ? await boardOf(source, game) : Buffer.from("null");
  return Buffer.concat([Buffer.from(`{"lane":${lane},"game":`), board, Buffer.from("}")]);
}

async function lanesJson(source: Source, count: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (let lane = 1; lane <= count; lane++) {
    parts.push(Buffer.from(lane > 1 ? "," : ""), await laneJson(source, lane, await gameOnLane(source, lane)));
  }
  return Buffer.concat([Buffer.from('{"lanes":['), ...parts, Buffer.from("]}")]);
}

export function lanes({ options }: Context): Handlers<"lanes"> {
  async function ownLanesGame(draft: Draft, call: Addressed<"lane">): Promise<GameSnapshot> {
    return (await ownGame(draft, options, call)) ?? currentGame(draft, call.params.lane);
  }

  /** The handler of a write to the game on the lane that the path names. */
  function change<Given extends Call<"lane">>(
    command: (draft: Draft, game: GameSnapshot, call: Given) => GameSnapshot | Promise<GameSnapshot>,
  ): Handler<Given, Game> {
    return writeAs<Given, GameSnapshot, Game>(asGame, async (draft, call) => {
      const current = await checkMayChange(draft, call.request, await ownLanesGame(draft, call));
      return changeGame(draft, current, (game) => command(draft, game, call));
    });
  }

  return {
    list: view(async (committed) => lanesJson(committed, await laneCountOf(committed, options))),
    get: readJson(async (committed, { params: { lane } }) =>
      laneJson(committed, lane, await gameOnLane(committed, await knownLane(committed, options, lane))),
    ),
    lastGame: readJson(async (committed, call) => {
      const { lane } = call.params;
      const current = await ownGame(committed, options, call);
      const before = current && (await partysGameBefore(committed, current));
      if (worksCounter(call.request.credential))
        return laneJson(committed, lane, before ?? (await lastGameEndedOn(committed, lane)));
      return laneJson(committed, lane, before && isOfTonight(before, committed.now()) ? before : null);
    }),

    open: writeAs(asGame, async (draft, { params, body, request }) => {
      await ownLane(draft, options, { params, request });
      const opening = worksCounter(request.credential) ? body : await openingFromLane(draft, params.lane, body);
      checkIfMatch(request, await gameOnLane(draft, params.lane));
      return openLane(draft, params.lane, opening);
    }),
    bowl: change((draft, game, { params, body }) => bowlBall(draft, game, playerUp(game, params.lane), body)),
    undo: change((draft, game, { params }) => undoBall(draft, game, params.lane)),
    takeBack: change((draft, game, { params }) => takeBack(draft, game, params.lane)),
    next: writeAs(asGame, async (draft, call) => {
      const game = await ownLanesGame(draft, call);
      checkIfMatch(call.request, game);
      return nextGame(draft, game);
    }),
    close: change(closeLane),
  };
}
