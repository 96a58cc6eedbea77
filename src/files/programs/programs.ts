import { type Bytes, peekBytes } from "../bytes.ts";
import { headerKey, type Row } from "../table.ts";
import { coachSheet } from "./coach-sheet.ts";
import { lightningBowl } from "./lightning-bowl.ts";
import { pinPal } from "./pinpal.ts";
import type { BackupProgram, TableProgram } from "./program.ts";

const TABLE_PROGRAMS: readonly TableProgram[] = [lightningBowl, coachSheet];
const BACKUP_PROGRAMS: readonly BackupProgram[] = [pinPal];

const SIGNATURE_BYTES = 256;

/** The program that wrote a table with this header, if it is one that we know. */
export function programOf(header: Row): TableProgram | undefined {
  const keys = header.cells.map(headerKey);
  return TABLE_PROGRAMS.find(({ headings }) => headings.every((heading) => keys.includes(heading)));
}

/** The program whose backup a file is, if any, and the file's bytes, unread. */
export async function backupProgramOf(input: Bytes): Promise<[program: BackupProgram | undefined, bytes: Bytes]> {
  const [start, bytes] = await peekBytes(input, SIGNATURE_BYTES);
  const text = start.toString("latin1");
  return [BACKUP_PROGRAMS.find((program) => program.start.test(text)), bytes];
}
