import { callDesk, endCall } from "../../../../house/desk/calls.ts";
import { chooseSelfService, markInOrder, markOutOfOrder } from "../../../../house/desk/desk-log.ts";
import { floorAt, laneUseAt } from "../../../../house/desk/floor.ts";
import { usageOf } from "../../../../house/desk/usage.ts";
import { currentGame, extendStay } from "../../../../house/lanes/lanes.ts";
import type { Draft } from "../../../../house/ledger/draft.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import type { LaneUse } from "../../../../protocol/schemas/desk.ts";
import { usageTable } from "../../../../reports/usage.ts";
import { csvOfTable } from "../../../../reports/writers/csv.ts";
import { knownLane, ownLane } from "../../../access/own-lane.ts";
import type { Context } from "../../../context.ts";
import { asCsv } from "../../csv.ts";
import { type Call, type Handler, type Handlers, read, readAs, write } from "../../handler.ts";

export function desk({ options }: Context): Handlers<"desk"> {
  /** The handler of a write to the lane that the path names. */
  function change<Given extends Call<"lane">>(
    command: (draft: Draft, lane: number, call: Given) => Promise<void>,
  ): Handler<Given, LaneUse> {
    return write<Given, LaneUse>(async (draft, call) => {
      const lane = await ownLane(draft, options, call);
      await command(draft, lane, call);
      return laneUseAt(draft, lane, draft.now);
    });
  }

  return {
    floor: read(async (committed) => ({
      lanes: await floorAt(committed, await laneCountOf(committed, options), committed.now()),
    })),
    lane: read(async (committed, { params }) =>
      laneUseAt(committed, await knownLane(committed, options, params.lane), committed.now()),
    ),
    extend: change(async (draft, lane, { body }) => extendStay(draft, await currentGame(draft, lane), body)),
    markOutOfOrder: change((draft, lane, { body }) => markOutOfOrder(draft, lane, body.reason)),
    markInOrder: change(markInOrder),
    call: change((draft, lane, { body }) => callDesk(draft, lane, body.reason)),
    endCall: change(endCall),
    chooseSelfService: write((draft, { body }) => chooseSelfService(draft, body.on)),
    usage: read((committed, { query }) => usageOf(committed, query, committed.now())),
    usageCsv: readAs(asCsv, async (committed, { query }) => {
      const usage = await usageOf(committed, query, committed.now());
      return { name: `pinfall-usage-${usage.from}-to-${usage.to}`, lines: csvOfTable(usageTable(usage)) };
    }),
  };
}
