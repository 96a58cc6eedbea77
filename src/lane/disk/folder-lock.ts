import { hash } from "node:crypto";
import { once } from "node:events";
import { constants, open, realpath } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";

/** The flag with which macOS locks a file as it opens it. Node has no name for it. */
const O_EXLOCK = 0x20;

type Unlock = () => Promise<void>;

/** Null if another process has the folder. The system itself holds the lock, so no crash or power cut leaves it behind. */
export async function lockFolder(folder: string): Promise<Unlock | null> {
  try {
    return await (process.platform === "darwin" ? lockFile(folder) : holdName(folder));
  } catch (error) {
    if (["EADDRINUSE", "EAGAIN"].includes((error as NodeJS.ErrnoException).code ?? "")) return null;
    throw error;
  }
}

async function lockFile(folder: string): Promise<Unlock> {
  const file = await open(join(folder, "lock"), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  return () => file.close();
}

/** A named pipe on Windows, and on Linux a socket that is no file. */
async function holdName(folder: string): Promise<Unlock> {
  const name = `pinfall-${hash("sha256", await realpath(folder))}`;
  const holder = createServer((caller) => caller.destroy());
  await once(holder.listen(process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`), "listening");
  return async () => void (await once(holder.close(), "close"));
}
