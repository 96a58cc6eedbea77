import { setTimeout as sleep } from "node:timers/promises";
import { type Commit, OutcomeUnknown } from "../store.ts";
import type { Connections } from "./connections.ts";
import { WRITE_LOCK } from "./migrations.ts";
import { Queries } from "./queries.ts";

const KEEP_TRYING_MS = 2000;
const BETWEEN_TRIES_MS = 100;

/** It changes nothing, but its commit waits for a synchronous standby, which then has every earlier commit too. */
const TOUCH = `UPDATE pinfall.commits SET stamp = stamp
  WHERE position = (SELECT max(position) FROM pinfall.commits) AND current_setting('synchronous_standby_names') <> ''`;

/** Resolves once all that is committed would survive a failover, and at once where no standby is synchronous. */
export async function awaitStandby(connections: Connections): Promise<void> {
  await connections.rows({ text: TOUCH }).catch((cause: unknown) => Promise.reject(new OutcomeUnknown({ cause })));
}

/** Whether a commit that got no answer was made. Throws `OutcomeUnknown` if the database cannot say. */
export async function wasCommitted(connections: Connections, { position, stamp }: Commit): Promise<boolean> {
  const deadline = performance.now() + KEEP_TRYING_MS;
  let found: Commit | undefined;
  while (!found) {
    try {
      found = await settledAt(connections, position);
    } catch (cause) {
      if (connections.isClosed || performance.now() > deadline) throw new OutcomeUnknown({ cause });
      await sleep(BETWEEN_TRIES_MS);
    }
  }
  // The feed has been swept past it.
  if (found.position > position) throw new OutcomeUnknown();
  if (found.position !== position || found.stamp !== stamp) return false;
  // A backend that is ended while it waits for the standby has committed on this machine alone.
  await awaitStandby(connections);
  return true;
}

/** The first commit from a position on, or the latest, once the lost transaction can no longer add its own. */
async function settledAt(connections: Connections, position: number): Promise<Commit> {
  const connection = await connections.take();
  const look = async (): Promise<Commit> => (await new Queries(connection).commitsFrom(position))[0] as Commit;
  try {
    const found = await look();
    if (found.position >= position) return found;
    // The lost transaction holds this lock until it has ended one way or the other.
    await connection.rows({ text: WRITE_LOCK });
    return await look();
  } finally {
    connection.release({ reuse: false });
  }
}
