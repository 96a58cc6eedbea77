import {
  type BowlerSnapshot,
  bowlerLog,
  bowlerView,
  findBowler,
  listBowlers,
  nameOfBowler,
  registerBowler,
} from "../../../house/bowlers/bowlers.ts";
import { deleteBowler } from "../../../house/bowlers/delete.ts";
import { mergeBowler, unmergeBowler } from "../../../house/bowlers/merge.ts";
import { playedBy } from "../../../house/bowlers/played.ts";
import { bowlerRecord, bowlerSummary, filtered, resultPage } from "../../../house/bowlers/record.ts";
import { recordAsCsv } from "../../../house/bowlers/record-csv.ts";
import { renameBowler } from "../../../house/bowlers/rename.ts";
import type { Bowler } from "../../../protocol/schemas/bowlers.ts";
import type { Context } from "../../context.ts";
import { checkIfMatch } from "../../etags.ts";
import { settingsInForce } from "../../settings.ts";
import { asVersion } from "../../writes.ts";
import { asCsv } from "../csv.ts";
import { type Handlers, readAs, type WriteSender, write, writeAs } from "../handler.ts";
import { view } from "../views.ts";

const asBowler: WriteSender<BowlerSnapshot, Bowler> = asVersion(bowlerLog, (bowler) =>
  JSON.stringify(bowlerView(bowler)),
);

export function bowlers({ ledger, options }: Context): Handlers<"bowlers"> {
  return {
    list: view((committed, { query }) => listBowlers(committed, query)),
    get: readAs(asBowler, (committed, { params }) => findBowler(committed, params.id)),
    record: view(async (committed, { params: { id }, query }) =>
      bowlerRecord(await findBowler(committed, id), await playedBy(committed, id), query),
    ),
    summary: view(async (committed, { params: { id }, query }) =>
      bowlerSummary(committed, await findBowler(committed, id), await playedBy(committed, id), query),
    ),
    results: view(async (committed, { params, query }) => resultPage(await playedBy(committed, params.id), query)),
    download: readAs(asCsv, async (committed, { params: { id }, query }) => {
      const played = filtered(await playedBy(committed, id), query);
      const { speedUnit } = await settingsInForce(committed, options);
      return {
        name: `bowler-${id}`,
        lines: recordAsCsv(committed, await nameOfBowler(committed, id), played, speedUnit),
      };
    }),

    register: writeAs(asBowler, (draft, { body }) => registerBowler(draft, body.name, body.note)),
    rename: writeAs(asBowler, async (draft, { params, body, request }) => {
      const bowler = await findBowler(draft, params.id);
      checkIfMatch(request, bowler);
      return renameBowler(draft, bowler, body.name, body.note);
    }),
    merge: writeAs(asBowler, (draft, { params, body }) =>
      mergeBowler(draft, params.id, body.into, async (id) => playedBy(await ledger.read(), id)),
    ),
    delete: write((draft, { params }) => deleteBowler(draft, params.id)),
    unmerge: writeAs(asBowler, (draft, { params }) => unmergeBowler(draft, params.id)),
  };
}
