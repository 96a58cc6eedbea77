import { deleteTotal } from "../../../house/bin/totals.ts";
import { namesOfBowlers } from "../../../house/bowlers/bowlers.ts";
import { addResults, correctTotal } from "../../../house/bowlers/results.ts";
import { previewUpload } from "../../../house/transfer/upload.ts";
import { putUploadAtStake, takeBack } from "../../../house/uploads/take-back.ts";
import { listUploads } from "../../../house/uploads/uploads.ts";
import { fileIn } from "../../columns.ts";
import type { Context } from "../../context.ts";
import { type Handlers, read, readJson, write, writeAs } from "../handler.ts";

export const results = ({ worker, ledger }: Context): Handlers<"results"> => ({
  preview: readJson(async (committed, { query, body }) => {
    const file = fileIn(body);
    const upload = { file, query: { ...query }, knownNames: await namesOfBowlers(committed) };
    return previewUpload(committed, await worker.run("readUpload", upload));
  }),
  add: write((draft, { body }) => addResults(draft, body.results)),
  uploads: read((committed, { query }) => listUploads(committed, query)),
  // The write itself only agrees to it. The work takes many commits, and a repeat finishes what is left of it.
  takeBack: writeAs(
    {
      keep: (id: number) => id,
      recall: (id) => id as number,
      async send(reply, id) {
        await takeBack(ledger, id, reply.request.credential.author);
        reply.send();
      },
    },
    async (draft, { params: { id } }) => {
      await putUploadAtStake(draft, id);
      return id;
    },
  ),
  correctTotal: write((draft, { params, body }) => correctTotal(draft, params.id, body)),
  deleteTotal: write((draft, { params }) => deleteTotal(draft, params.id)),
});
