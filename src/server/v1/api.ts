import { errorCodes, type FastifyInstance, type FastifyRequest } from "fastify";
import type { Identify } from "../access/gate.ts";
import { signInRoutes } from "../access/sign-in.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { parseBody } from "./json.ts";
import { describeRoutes, serveReference } from "./reference.ts";
import { addRoutes } from "./routes.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;

const UPLOAD_TYPES = [
  "application/octet-stream",
  "text/csv",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
];

export async function apiV1(app: FastifyInstance, context: Context & { identify: Identify }): Promise<void> {
  await describeRoutes(app);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, async (request: FastifyRequest, text: string) =>
    request.routeOptions.config.largeBody ? text : parseBody(text),
  );
  // Many clients label the empty body of a POST as a form.
  app.addContentTypeParser("*", { parseAs: "buffer" }, ({ is404 }, body, done) =>
    done(body.length === 0 || is404 ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE()),
  );
  app.addContentTypeParser(UPLOAD_TYPES, { parseAs: "buffer" }, (_request, file, done) => done(null, file));

  addRoutes(app, context);
  signInRoutes(app, context, context.identify);
  await serveReference(app);
  app.setNotFoundHandler(({ method, url }) => {
    const [path = url] = url.split("?");
    throw new HttpError(404, "not-found", `There is no route ${method} ${path}. ${hintFor(app, path)}`);
  });
}

/** Somebody who opens an address in a browser, or forgets curl's -X, has the right path and the wrong method. */
function hintFor(app: FastifyInstance, path: string): string {
  if (path === `${app.prefix}/live`) return "That address takes a WebSocket.";
  const methods = METHODS.filter((method) => app.findRoute({ method, url: path }));
  return methods.length > 0 ? `That address takes ${methods.join(" or ")}.` : "They are listed at /api/v1/docs.";
}
