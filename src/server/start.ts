import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { pino } from "pino";
import { ensureDeskKey } from "../house/keys/keys.ts";
import { isThere, openLedger } from "../house/open.ts";
import { storedSettings } from "../house/settings/settings-log.ts";
import { policyFor } from "./access/policy.ts";
import { hostFor, isEveryAddress, networkUrls, urlOf } from "./addresses.ts";
import { Alerts } from "./alerts.ts";
import { buildApp } from "./app.ts";
import { BackupKeeper } from "./backups.ts";
import { OwnDrivers } from "./hardware/own-drivers.ts";
import { Worker } from "./jobs/worker.ts";
import { type Options, optionsFrom, type ServerOptions } from "./options.ts";
import { Dispatcher } from "./webhooks/dispatcher.ts";

/** Less than the ten seconds after which Docker kills a container. */
const GRACE_MS = 8000;

export interface RunningServer {
  /** Where this machine reaches it. */
  readonly url: string;
  /** Where other devices do, if they can. */
  readonly networkUrls: readonly string[];
  /** The database's full path, or its address without the password. */
  readonly database: string;
  /** The folder of the daily backups. Only a demo has none. */
  readonly backups: string | undefined;
  /** Where the old database was kept, in a sentence, if this start upgraded it. */
  readonly upgradeNotice: string | undefined;
  /** There was no database, so this start has made an empty one. */
  readonly isNew: boolean;
  readonly keyRequired: boolean;
  /** The desk's key, if this start had to make one. It is stored hashed, so this is the only time it is seen. */
  readonly newKey: string | undefined;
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
export function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return startWith(optionsFrom(options));
}

export async function startWith(options: Options): Promise<RunningServer> {
  const log = pino(
    {
      level: options.logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
  let upgradeNotice: string | undefined;
  const isNew = !(await isThere(options.db));
  const ledger = await openLedger(options.db, {
    backups: options.backups,
    tell(sentence) {
      upgradeNotice = sentence;
      log.info(sentence);
    },
  });
  const alerts = new Alerts(log);
  const backups = new BackupKeeper({ ledger, options, alerts, log });
  const ownDrivers = new OwnDrivers({ ledger, alerts, log });
  const dispatcher = new Dispatcher(ledger, log);
  let app: FastifyInstance | undefined;
  async function shutDown(): Promise<void> {
    const overdue = sleep(GRACE_MS, undefined, { ref: false });
    const lastCopy = backups.stop();
    await ownDrivers.stop();
    if (app) await windDown(app, overdue);
    await Promise.race([dispatcher.stop(), overdue]);
    await ledger.close(overdue);
    await Promise.race([lastCopy, overdue]);
  }
  try {
    const policy = await policyFor(ledger, options);
    const context = { ledger, worker: new Worker(), alerts, backups, ownDrivers, dispatcher, log, options, policy };
    app = buildApp(context);
    const host = hostFor(options, await storedSettings(ledger.committed));
    const port = await listen(app, host, options.port);
    // Only now, since a key made by a start that failed would never be shown.
    const newKey = policy.keyRequired && options.key === undefined ? await ledger.write(ensureDeskKey) : undefined;
    if (!options.demo) void backups.keepLooking();
    await dispatcher.start();
    const server = {
      url: urlOf(isEveryAddress(host) ? "localhost" : host, port),
      database: ledger.store.location,
      backups: options.demo ? undefined : backups.shelf.first.path,
      keyRequired: policy.keyRequired,
    };
    await ownDrivers.start(server.url);
    log.info(server, "started");
    let closing: Promise<void> | undefined;
    return {
      ...server,
      networkUrls: networkUrls(host, port),
      upgradeNotice,
      isNew,
      newKey,
      close: () => (closing ??= shutDown().then(() => log.info("stopped"))),
    };
  } catch (error) {
    await shutDown();
    throw error;
  }
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<number> {
  await app.ready();
  try {
    // A second listener for localhost's other address would have no live socket.
    await app.listen({ port, host: host === "localhost" ? "127.0.0.1" : host });
  } catch (cause) {
    throw new StartError(`Cannot listen on ${host} port ${port}: ${whyNot(cause as NodeJS.ErrnoException)}.`, {
      cause,
    });
  }
  return (app.server.address() as AddressInfo).port;
}

/** A connection that was busy when closing began would otherwise be kept alive for its next request. */
async function windDown(app: FastifyInstance, overdue: Promise<void>): Promise<void> {
  const idle = setInterval(() => app.server.closeIdleConnections(), 20);
  const closed = app.close();
  await Promise.race([closed, overdue]);
  app.server.closeAllConnections();
  await closed;
  clearInterval(idle);
}

function whyNot({ code, message }: NodeJS.ErrnoException): string {
  if (code === "EADDRINUSE") return "the port is in use. Stop the other program, or choose another with --port";
  if (code === "EACCES") return "this user may not use that port. Choose one above 1023 with --port";
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN")
    return "this machine has no such address";
  return message;
}
