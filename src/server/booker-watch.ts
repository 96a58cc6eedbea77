import type { FastifyInstance } from "fastify";
import { bookersDue, eraseOldBookers } from "../house/bookings/booker-log.ts";
import { MINUTE_MS } from "../house/calendar.ts";
import type { Context } from "./context.ts";

const LOOK_EVERY_MS = 10 * MINUTE_MS;

/** Erases the names and phones of old bookings, when the server starts and while it runs. */
export function watchBookers(app: FastifyInstance, { ledger, log }: Context): void {
  async function look(): Promise<void> {
    try {
      const committed = await ledger.read();
      if ((await bookersDue(committed, committed.now())).length > 0) await ledger.write(eraseOldBookers);
    } catch (error) {
      log.error({ err: error }, "the names of old bookings were not erased");
    }
  }

  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  app.addHook("onReady", look);
  app.addHook("onClose", async () => clearInterval(timer));
}
