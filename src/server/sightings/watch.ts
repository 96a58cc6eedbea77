import type { FastifyInstance } from "fastify";
import type { Context } from "../context.ts";
import { Drivers } from "./drivers.ts";
import { Pictures } from "./pictures.ts";

const LOOK_EVERY_MS = 1000;

declare module "fastify" {
  interface FastifyInstance {
    readonly drivers: Drivers;
    readonly pictures: Pictures;
  }
}

/** Keeps what the server knows of self-scoring lanes outside the database: their drivers' health, and their pictures. */
export function watchLanes(app: FastifyInstance, { ledger, log }: Context): void {
  const drivers = new Drivers(ledger.clock);
  const pictures = new Pictures(ledger, log, ledger.store.location);
  app.decorate("drivers", drivers).decorate("pictures", pictures);
  const timer = setInterval(() => drivers.noticeSilence(), LOOK_EVERY_MS).unref();
  app.addHook("onClose", async () => {
    clearInterval(timer);
    await pictures.idle();
  });
}
