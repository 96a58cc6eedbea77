import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RELEASED = "test/fixtures/format-2/house.sqlite";

export async function previewBackup({ backups }, example) {
  await backups.save();
  copyFileSync(RELEASED, join((await backups.list()).folder, example("previewBackup").name));
}
export { previewBackup as restoreBackup };

export const uploadBackup = () => ({ file: readFileSync(RELEASED) });
