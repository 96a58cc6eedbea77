import { deleteTotal } from "../../../house/bin/totals.ts";
import { namesOfBowlers } from "../../../house/bowlers/bowlers.ts";
import { addResults, correctTotal } from "../../../house/bowlers/results.ts";
import { previewUpload } from "../../../house/transfer/upload.ts";
import type { Context } from "../../context.ts";
import { type Handlers, readJson, write } from "../handler.ts";

export const results = ({ worker }: Context): Handlers<"results"> => ({
  preview: readJson(async (committed, { query, body }) => {
    const file = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
    const upload = { file, query: { ...query }, knownNames: await namesOfBowlers(committed) };
    return previewUpload(committed, await worker.run("readUpload", upload));
  }),
  add: write((draft, { body }) => addResults(draft, body.results)),
  correctTotal: write((draft, { params, body }) => correctTotal(draft, params.id, body)),
  deleteTotal: write((draft, { params }) => deleteTotal(draft, params.id)),
});
