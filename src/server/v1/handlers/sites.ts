import { basename } from "node:path";
import type { Published } from "../../../house/publishing/publication-log.ts";
import {
  chooseFolder,
  publicationOf,
  publishTo,
  recordPublished,
  rememberedFolder,
  siteAsZip,
} from "../../../house/publishing/publish.ts";
import type { DrawPdf } from "../../../house/publishing/site.ts";
import { isOwner } from "../../../protocol/roles.ts";
import type { Context } from "../../context.ts";
import { HttpError } from "../../problems.ts";
import { Turns } from "../../turns.ts";
import { type Handlers, read, write } from "../handler.ts";
import { downloadView } from "../views.ts";

export const leagueSite = (context: Context): Handlers<"leagueSite"> => siteHandlers("league", context);
export const tournamentSite = (context: Context): Handlers<"tournamentSite"> => siteHandlers("tournament", context);

function siteHandlers(kind: Published["kind"], { ledger, worker, options }: Context): Handlers<"leagueSite"> {
  const drawPdf: DrawPdf = (printing) => worker.run("drawPdf", JSON.stringify(printing));
  // One at a time, or an older site could land on a newer one.
  const turns = new Turns();
  const publishInTurn = (whose: Published, folder: string): Promise<string> =>
    turns.take(async () => publishTo(await ledger.read(), whose, folder, drawPdf));

  return {
    get: read(async (committed, { params: { id }, request, reply }) => {
      const { folder, ...publication } = await publicationOf(committed, { kind, id });
      reply.header("cache-control", "no-store");
      return { ...publication, folder: folder && !isOwner(request.credential) ? basename(folder) : folder };
    }),
    zip: downloadView(async (committed, { params: { id } }) => ({
      name: `${kind}-${id}-site.zip`,
      type: "application/zip",
      bytes: await siteAsZip(committed, { kind, id }, drawPdf),
    })),
    publish: write(async (draft, { params: { id } }) => {
      const folder = await rememberedFolder(draft, { kind, id });
      const edition = await draft.outsideLock("publish", () => publishInTurn({ kind, id }, folder));
      await recordPublished(draft, { kind, id }, edition);
    }),
    chooseFolder: write((draft, { params: { id }, body }) => {
      if (options.demo) throw new HttpError(409, "no-folders", "A demo writes to no folder. Download the zip instead.");
      return chooseFolder(draft, { kind, id }, body.path);
    }),
    markPublished: write((draft, { params: { id }, body }) => recordPublished(draft, { kind, id }, body.edition)),
  };
}
