import type { Upload, UploadPage, UploadsQuery } from "../../protocol/schemas/results.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { logsWith, pageOf } from "../ledger/paging.ts";
import { ALL_UPLOADS, type UploadSnapshot, uploadLog } from "./upload-log.ts";

export async function findUpload(source: Source, id: number): Promise<UploadSnapshot> {
  const upload = await source.get(uploadLog, id);
  if (!upload) throw new HouseError("upload-not-found", `There is no upload ${id}. It may have been taken back.`);
  return upload;
}

function uploadView({ id, createdAt, state: { name, games, registered } }: UploadSnapshot): Upload {
  return { id, name, uploadedAt: isoMoment(createdAt), games, newBowlers: registered.length };
}

/** The latest comes first. */
export async function listUploads(committed: Committed, paging: UploadsQuery): Promise<UploadPage> {
  const { ids, next } = await pageOf(committed, { from: ALL_UPLOADS, newestFirst: true, ...paging });
  const uploads: Upload[] = [];
  for await (const upload of logsWith(committed, uploadLog, ids)) uploads.push(uploadView(upload));
  return { uploads, next };
}
