import type { FastifyInstance } from "fastify";
import { MINUTE_MS } from "../house/calendar.ts";
import type { Jump } from "../house/clock.ts";
import { keepMinutesLeft } from "../house/desk/clock-jump.ts";
import { laneCountOf } from "../house/settings/settings.ts";
import type { Context } from "./context.ts";

const LOOK_EVERY_MS = 5000;
/** Long enough for whoever is at the desk that day to see it. */
const JUMP_SHOWN_MS = 12 * 60 * MINUTE_MS;

const NOT_SET =
  "The server's clock is not set, so Pinfall counts on from the last time that it knew. Set the clock, and then check the dates of the latest games on their pages.";

const written = (moment: number): string =>
  new Date(moment).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

function jumpInWords({ from, to }: Jump): string {
  const change = `${to < from ? "went back" : "jumped"} from ${written(from)} to ${written(to)}`;
  return `The server's clock ${change}. If it is wrong now, set it. Timed visits keep their minutes, and a game's date can be corrected on its page.`;
}

/** Tells the desk of a wrong clock, and allows for a jump before any request sees the new time. */
export function watchClock(app: FastifyInstance, { ledger, alerts, options, log }: Context): void {
  const { clock } = ledger;
  ledger.onClockJump(async (draft, jump) => keepMinutesLeft(draft, jump, await laneCountOf(draft, options)));

  async function look(): Promise<void> {
    const { at, isGuess } = clock.read();
    if (isGuess) alerts.raise("clock-not-set", NOT_SET);
    else alerts.clear("clock-not-set");
    const jump = clock.lastJump;
    if (jump && at - jump.to < JUMP_SHOWN_MS) alerts.raise("clock-jumped", jumpInWords(jump));
    else alerts.clear("clock-jumped");

    // Any write allows for it. If the database takes none, reads still go on, and the next look tries again.
    if (clock.unsettledJump())
      await ledger
        .write(() => undefined)
        .catch((error) => log.error({ err: error }, "visits not moved with the clock"));
  }

  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  app.addHook("onReady", () => ledger.read().then(look));
  app.addHook("onRequest", look);
  app.addHook("onClose", async () => clearInterval(timer));
}
