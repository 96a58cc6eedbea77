import type { FastifyInstance, FastifySchema, RouteOptions } from "fastify";
import Type from "typebox";
import { FRAMES } from "../../bowling/rules.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import { MAX_UPLOAD_BYTES, SLOW_MS } from "../../protocol/limits.ts";
import { type Group, methodAndPath, type Operation, PATH_PARAM, type SchemaName } from "../../protocol/operation.ts";
import * as table from "../../protocol/operations/index.ts";
import { Id } from "../../protocol/schemas/common.ts";
import * as schemas from "../../protocol/schemas/index.ts";
import { Problem } from "../../protocol/schemas/problem.ts";
import type { Context } from "../context.ts";
import { sending } from "../sending.ts";
import type { Call, Handler, Handlers, Table } from "./handler.ts";
import * as handlers from "./handlers/index.ts";
import { documented } from "./reference.ts";
import { COMPILERS, compileAllButBody } from "./validation.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    largeBody?: number | undefined;
  }
}

const SCHEMAS: Readonly<Record<SchemaName, Type.TSchema>> = schemas;
const HANDLERS: { readonly [Name in keyof Table]: (context: Context) => Handlers<Name> } = handlers;

const FrameNumber = Type.Integer({ minimum: 1, maximum: FRAMES });

/** Serves every operation of the table with its handler. */
export function addRoutes(app: FastifyInstance, context: Context): void {
  for (const [name, group] of Object.entries<Group>(table)) {
    const groupsHandlers: Record<string, unknown> = HANDLERS[name as keyof Table](context);
    for (const [key, operation] of Object.entries(group)) {
      addRoute(app, context.ledger, operation, groupsHandlers[key] as Handler<Call, unknown>);
    }
  }
}

function addRoute(
  app: FastifyInstance,
  ledger: Ledger,
  operation: Operation,
  { handle }: Handler<Call, unknown>,
): void {
  const { role, officialOf, status = 200, upload, largeBody } = operation;
  const { method, path } = methodAndPath(operation);
  const route: RouteOptions = {
    method,
    url: path,
    config: { role: role ?? (officialOf && "desk"), officialOf, largeBody, swaggerTransform: documented(operation) },
    ...COMPILERS,
    ...(upload && { bodyLimit: MAX_UPLOAD_BYTES }),
    ...(largeBody && { bodyLimit: largeBody, validatorCompiler: compileAllButBody }),
    schema: schemaOf(app, operation),
    handler: sending((request, reply) => {
      const { params, query, body } = request;
      if (operation.slow) request.raw.setTimeout(SLOW_MS);
      return handle(ledger, { params, query, body, request, reply: reply.code(status) } as Call);
    }),
  };
  if (operation.streamed) app.register(async (scope) => void leavingBodiesUnread(scope).route(route));
  else app.route(route);
}

function leavingBodiesUnread(scope: FastifyInstance): FastifyInstance {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", (_request, _payload, done) => done(null));
  return scope;
}

/** A route's checks, which are also its entry in the OpenAPI document. */
function schemaOf(app: FastifyInstance, operation: Operation): FastifySchema {
  const { name, summary, tag, query, body, status = 200 } = operation;
  const params = Array.from(operation.route.matchAll(PATH_PARAM), ([, param]) => [
    param,
    param === "frame" ? FrameNumber : Id,
  ]);
  return {
    operationId: name,
    summary,
    tags: [tag],
    security: securityOf(operation),
    ...(params.length > 0 && { params: Type.Object(Object.fromEntries(params)) }),
    ...(query && { querystring: SCHEMAS[query] }),
    ...(body && { body: SCHEMAS[body] }),
    response: {
      [status]: successOf(app, operation),
      default: {
        description: "A refusal",
        content: { "application/problem+json": { schema: referenceTo(app, Problem) } },
      },
    },
  };
}

function securityOf(operation: Operation): FastifySchema["security"] {
  const { method, path } = methodAndPath(operation);
  const { officialOf, role = method === "GET" && !officialOf ? "spectator" : "desk" } = operation;
  if (role === "spectator") return [];
  const admitted = ["desk"];
  if (role !== "desk") admitted.push("counter");
  if (role === "lane") admitted.push("lane");
  if (officialOf || (role === "lane" && path.startsWith("/games/"))) admitted.push("official");
  return admitted.map((scheme) => ({ [scheme]: [] }));
}

function successOf(app: FastifyInstance, { reply, download }: Operation): object {
  if (reply) return referenceTo(app, SCHEMAS[reply]);
  if (!download) return { type: "null", description: "Done" };
  const content = Object.fromEntries(download.map((type) => [type, { schema: { type: "string" } }]));
  return { description: "The file", content };
}

function referenceTo(app: FastifyInstance, schema: Type.TSchema): object {
  const { title } = schema as { title: string };
  if (!app.getSchema(title)) app.addSchema({ ...schema, $id: title });
  return { $ref: `${title}#` };
}
