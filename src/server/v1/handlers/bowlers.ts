import {
  type BowlerSnapshot,
  bowlerLog,
  bowlerView,
  findBowler,
  listBowlers,
  registerBowler,
} from "../../../house/bowlers/bowlers.ts";
import { bowlerRecord } from "../../../house/bowlers/record.ts";
import { renameBowler } from "../../../house/bowlers/rename.ts";
import type { Bowler } from "../../../protocol/schemas/bowlers.ts";
import { checkIfMatch } from "../../etags.ts";
import { asVersion } from "../../writes.ts";
import { type Handlers, read, readAs, type WriteSender, writeAs } from "../handler.ts";

const asBowler: WriteSender<BowlerSnapshot, Bowler> = asVersion(bowlerLog, (bowler) =>
  JSON.stringify(bowlerView(bowler)),
);

export const bowlers = (): Handlers<"bowlers"> => ({
  list: read((committed, { query }) => listBowlers(committed, query)),
  get: readAs(asBowler, (committed, { params }) => findBowler(committed, params.id)),
  record: read((committed, { params, query }) => bowlerRecord(committed, params.id, query.rules)),
  register: writeAs(asBowler, (draft, { body }) => registerBowler(draft, body.name)),
  rename: writeAs(asBowler, async (draft, { params, body, request }) => {
    const bowler = await findBowler(draft, params.id);
    checkIfMatch(request, bowler);
    return renameBowler(draft, bowler, body.name);
  }),
});
