import { type FastifyInstance, fastify } from "fastify";
import type { Logger } from "pino";
import type { Ledger } from "../house/ledger/ledger.ts";
import { classicRoutes } from "./classic/routes.ts";

const MAX_BODY_BYTES = 1024 * 1024;

export function buildApp(ledger: Ledger, log: Logger): FastifyInstance {
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true },
  });
  app.get("/healthz", (_request, reply) =>
    ledger.read().then(
      () => ({ status: "ok" }),
      (error: Error) => reply.code(503).send({ status: "unavailable", detail: error.message }),
    ),
  );
  app.register(classicRoutes, { ledger, log });
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ detail: "Not found." }));
  return app;
}
