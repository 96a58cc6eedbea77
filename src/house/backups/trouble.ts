import { type Store, StoreError } from "../../store/store.ts";
import { backUp } from "../transfer/backup.ts";

const WHAT_IT_MEANS: Readonly<Record<string, string>> = {
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk is full.",
  EACCES: "Pinfall is not allowed to write there.",
  EPERM: "Pinfall is not allowed to write there.",
  EROFS: "That disk can only be read.",
  ENOENT: "The folder is not there. If it is on a stick, plug that in.",
  ENOTDIR: "That is a file, and not a folder.",
  EEXIST: "A file is in the way of the folder.",
  EFBIG: "The file is too large for that disk.",
  EIO: "The disk has failed, or was taken out.",
};

/** Why a copy could not be written, as a sentence. */
export function reasonFor(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return WHAT_IT_MEANS[code] ?? message;
}

export const backUpExplained = (store: Store, path: string): Promise<void> =>
  backUp(store, path).catch((error: unknown) => {
    throw error instanceof StoreError ? error : new StoreError(`Cannot write ${path}. ${reasonFor(error)}`);
  });
