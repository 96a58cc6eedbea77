import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { pino } from "pino";
import { openLedger } from "../house/open.ts";
import { buildApp } from "./app.ts";

/** Less than the ten seconds after which Docker kills a container. */
const GRACE_MS = 8000;

export interface ServerOptions {
  /** 8000 by default. With 0, the system picks a free one. */
  readonly port?: number | undefined;
  /** `127.0.0.1` by default. */
  readonly host?: string | undefined;
  /** A SQLite file, `./pinfall.db` by default. */
  readonly db?: string | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** The database's full path. */
  readonly database: string;
  /** Finishes the requests in hand, then closes the database. */
  close(): Promise<void>;
}

/** The server cannot start, for a reason that its user can mend. */
class StartError extends Error {
  override readonly name = "StartError";
}

/**
 * Opens the database and listens.
 *
 * @example
 * const server = await startServer({ port: 0, db: "club.db" });
 * await fetch(`${server.url}/games/`);
 * await server.close();
 */
export async function startServer({
  port = 8000,
  host = "127.0.0.1",
  db = "pinfall.db",
}: ServerOptions = {}): Promise<RunningServer> {
  const ledger = await openLedger(db);
  const app = buildApp(ledger, pino(process.stderr));
  const close = (): Promise<void> => windDown(app).then(() => ledger.close());
  try {
    await app.listen({ port, host });
  } catch (cause) {
    await close();
    throw new StartError(`Cannot listen on ${host} port ${port}: ${whyNot(cause as NodeJS.ErrnoException)}.`, {
      cause,
    });
  }
  const { port: bound } = app.server.address() as AddressInfo;
  return { url: `http://${host.includes(":") ? `[${host}]` : host}:${bound}`, database: ledger.location, close };
}

/** A connection that was busy when closing began would otherwise be kept alive for its next request. */
async function windDown(app: FastifyInstance): Promise<void> {
  const idle = setInterval(() => app.server.closeIdleConnections(), 20);
  const overdue = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(idle);
  clearTimeout(overdue);
}

function whyNot({ code, message }: NodeJS.ErrnoException): string {
  if (code === "EADDRINUSE") return "the port is in use. Stop the other program, or choose another with --port";
  if (code === "EACCES") return "this user may not use that port. Choose one above 1023 with --port";
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN")
    return "this machine has no such address";
  return message;
}
