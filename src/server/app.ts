import cors from "@fastify/cors";
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from "fastify";
import { checkTimeZone } from "../house/time-zone.ts";
import { MAX_BODY_BYTES } from "../protocol/limits.ts";
import { FreshKey } from "./access/fresh-key.ts";
import { gate, identifier } from "./access/gate.ts";
import { watchBookers } from "./booker-watch.ts";
import { classicRoutes } from "./classic/routes.ts";
import { watchClock } from "./clock-watch.ts";
import type { Context } from "./context.ts";
import { prepareRefusal } from "./errors.ts";
import { openLaneLink } from "./hardware/open-lane-link.ts";
import { serveLive, UpgradingOnlyToWebSocket } from "./live/socket.ts";
import { pages } from "./pages.ts";
import { watchSettings } from "./settings-watch.ts";
import { watchLanes } from "./sightings/watch.ts";
import { apiV1 } from "./v1/api.ts";
import { schemaController } from "./v1/validation.ts";

/** How long a client has to send a whole request. */
const REQUEST_MS = 30_000;
/** A connection on which nothing moves for this long is dropped, a download that nobody reads among them. */
const IDLE_MS = 75_000;

export function buildApp(context: Context): FastifyInstance {
  checkTimeZone();
  const { ledger, log, options, policy } = context;
  function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const problem = prepareRefusal(error, request, reply, log);
    reply.type("application/problem+json").send(JSON.stringify(problem));
  }
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_MS,
    connectionTimeout: IDLE_MS,
    trustProxy: options.trustProxy && ((_address, hop) => hop === 0),
    frameworkErrors: answerError,
    schemaController,
    routerOptions: { ignoreTrailingSlash: true },
    http: {
      IncomingMessage: UpgradingOnlyToWebSocket,
      requestTimeout: REQUEST_MS,
      headersTimeout: 10_000,
      connectionsCheckingInterval: 1000,
    },
  });

  if (policy.cors.length > 0) {
    const options = {
      origin: policy.cors.includes("*") ? "*" : [...policy.cors],
      methods: ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
      exposedHeaders: ["ETag", "Link", "Location", "Preference-Applied", "Retry-After"],
    };
    app.register(cors, {
      // An OPTIONS request that is not a browser's preflight goes on to its route.
      delegator: ({ headers }, done) =>
        done(null, { ...options, preflight: "access-control-request-method" in headers }),
    });
  }
  watchSettings(app, context);
  watchClock(app, context);
  watchBookers(app, context);
  app.decorateRequest("credential");
  const identify = identifier(context);
  app.decorate("freshKey", new FreshKey());
  watchLanes(app, context);
  app.addHook("onRequest", gate(policy, identify));
  if (log.isLevelEnabled("debug")) {
    app.addHook("onResponse", async ({ method, url, ip }, { statusCode, elapsedTime }) => {
      log.debug({ method, path: url.split("?")[0], ip, status: statusCode, ms: Math.round(elapsedTime) }, "request");
    });
  }
  app.setErrorHandler(answerError);

  app.register(async (routes) => {
    routes.get("/healthz", () => ledger.read().then(() => ({ status: "ok" })));
    routes.register(classicRoutes, context);
    routes.register(apiV1, { ...context, identify, prefix: "/api/v1" });
    routes.register(openLaneLink, { ...context, identify });
    routes.register(pages, context);
  });
  serveLive(app, context, identify);
  app.addHook("onClose", () => context.worker.close());
  return app;
}
