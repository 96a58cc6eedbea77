import type { FastifyReply, FastifyRequest } from "fastify";
import type { Logger } from "pino";
import type { Problem } from "../protocol/schemas/problem.ts";
import { problemFor } from "./problems.ts";

/** Sets a reply's status and headers for an error, logs it if it is ours, and returns what to say. */
export function prepareRefusal(error: unknown, request: FastifyRequest, reply: FastifyReply, log: Logger): Problem {
  const problem = problemFor(error);
  const { status } = problem;
  if (status >= 500)
    log.error({ err: error, method: request.method, route: request.routeOptions.url }, "request failed");
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 429 || status === 503) reply.header("retry-after", status === 429 ? 60 : 1);
  reply.code(status).removeHeader("content-disposition");
  return problem;
}
