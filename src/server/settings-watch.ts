import type { FastifyInstance } from "fastify";
import { keyLog, keyRing } from "../house/keys/keys.ts";
import { logName } from "../house/ledger/log.ts";
import { settingsLog, storedSettings } from "../house/settings/settings-log.ts";
import { adoptZone } from "../house/time-zone.ts";
import { isKeyRequired } from "./access/policy.ts";
import { hostFor } from "./addresses.ts";
import type { Context } from "./context.ts";
import { Listener } from "./listener.ts";

const ALERT = "network-refused";
const STAFF_ALERT = "staff-without-key";
const NO_KEY =
  "This house has staff but no key, so whoever uses this computer can do everything. Make one under Settings, on the tab Staff.";
const WATCHED = [logName(settingsLog, 1), logName(keyLog, 1)];

declare module "fastify" {
  interface FastifyInstance {
    /** Resolves once the server has taken up every change to the settings that it has heard of. */
    settingsApplied(): Promise<void>;
  }
}

/** Keeps the time zone, the need for a key and the address as the stored settings say, whichever server changed them. */
export function watchSettings(app: FastifyInstance, { ledger, options, policy, alerts, log }: Context): void {
  const listener = new Listener(app.server);
  let applied = Promise.resolve();
  let isRunning = false;

  async function apply(): Promise<void> {
    const stored = await storedSettings(ledger.committed);
    adoptZone(stored.timeZone);
    // First, so that no other device ever finds a server that takes it for the desk.
    policy.keyRequired ||= await isKeyRequired(ledger.committed, options);
    // A restore brings a backup's staff to a new computer, but not its owner's key.
    if (!policy.keyRequired && (await keyRing(ledger.committed)).staff.length > 0) alerts.raise(STAFF_ALERT, NO_KEY);
    else alerts.clear(STAFF_ALERT);
    if (options.host !== undefined) return;
    await listener.moveTo(hostFor(options, stored)).then(
      () => alerts.clear(ALERT),
      (error: Error) => alerts.raise(ALERT, `Other devices cannot connect. This computer said: ${error.message}`),
    );
  }

  app.decorate("settingsApplied", () => applied);
  ledger.onChange((touched) => {
    if (!isRunning || (touched !== null && !WATCHED.some((name) => touched.includes(name)))) return;
    applied = applied.then(apply).catch((error) => log.error({ err: error }, "settings not applied"));
  });
  app.addHook("onReady", async () => {
    await ledger.read();
    isRunning = true;
    await apply();
  });
  app.addHook("preClose", async () => {
    isRunning = false;
    await applied;
  });
  app.addHook("onClose", async () => adoptZone(null));
}
