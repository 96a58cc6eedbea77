import swagger, { type SwaggerTransform } from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { methodAndPath, type Operation } from "../../protocol/operation.ts";

const DESCRIPTION = `Games, lanes, bowlers, leagues and tournaments of one bowling house.

Scores are public to read. Where a key is set, a write needs the desk's key, or that of the lane or the competition concerned.

\`/api/v1/live\` is a WebSocket that only pushes. Follow \`?game=ID\`, \`?lane=N\`, or with no query the whole house.
It sends \`{"type": "game", "game": ...}\` on connect and after each change, and \`{"type": "heartbeat"}\` every 5 seconds.`;

const header = (description: string): object => ({ type: "string", description });

const ETAG = { ETag: header("The version that the reply shows") };
const FILE = { "application/octet-stream": { schema: { type: "string", format: "binary" } } };

/** Adds to an operation's entry what its route does not check: its headers, and the replies that they lead to. */
export function documented(operation: Operation): SwaggerTransform {
  const { etag, ifMatch, confirm, reply, upload, status = 200 } = operation;
  const isRead = methodAndPath(operation).method === "GET";
  const isWrite = !isRead && !upload;
  const properties = {
    ...(isWrite && { "Idempotency-Key": header("For 24 hours, a repeat with this key gets the first reply") }),
    ...(isWrite && reply === "Game" && { Prefer: header("With return=minimal, the reply has its ETag and no body") }),
    ...(ifMatch && { "If-Match": header("The ETag last seen. If it is stale, the answer is 412.") }),
    ...(confirm && { Confirm: header("With true, it goes ahead where it would be refused as `unconfirmed`") }),
    ...(isRead && etag && { "If-None-Match": header("The ETag last seen. While it holds, the answer is 304.") }),
  };
  return ({ schema, url }) => {
    const response = { ...(schema.response as Record<string, object>) };
    if (etag) response[status] = { ...response[status], headers: ETAG };
    if (etag && isRead) response[304] = { type: "null", description: "It has not changed", headers: ETAG };
    if (ifMatch) response[412] = { ...response.default, description: "It has changed since that ETag" };
    const json = operation.body && { "application/json": { schema: schema.body } };
    const file = upload && { body: { content: { ...FILE, ...json } } };
    return { url, schema: { ...schema, ...file, headers: { type: "object", properties }, response } };
  };
}

/** Gathers the OpenAPI document from the routes declared after this. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  const bearer = (description: string) => ({ type: "http", scheme: "bearer", description }) as const;
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Pinfall", version: "1", description: DESCRIPTION },
      components: {
        securitySchemes: {
          desk: bearer("The desk's key, which is the owner's"),
          counter: {
            type: "apiKey",
            in: "cookie",
            name: "pinfall",
            description: "A browser in which one of the staff has signed in",
          },
          lane: bearer("A key for one lane"),
          official: bearer("A key for one competition"),
        },
      },
    },
    refResolver: { buildLocalReference: (schema) => String(schema.$id) },
  });
}

export async function serveReference(app: FastifyInstance): Promise<void> {
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    indexPrefix: "/api/v1",
    staticCSP: "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    theme: { title: "Pinfall API" },
    uiConfig: { layout: "BaseLayout" },
  });
}
