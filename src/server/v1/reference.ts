import swagger, { type SwaggerTransform } from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { MAX_UPLOAD_BYTES } from "../../protocol/limits.ts";

const DESCRIPTION = `Games, lanes, bowlers and leagues of one bowling house.

Scores are public to read. Where a key is set, a write needs the desk's key or that of the game's lane.

\`/api/v1/live\` is a WebSocket that only pushes. Follow \`?game=ID\`, \`?lane=N\`, or with no query the whole house.
It sends \`{"type": "game", "game": ...}\` on connect and after each change, and \`{"type": "heartbeat"}\` every 5 seconds.`;

const WRITE_HEADERS = {
  type: "object",
  properties: {
    "Idempotency-Key": { type: "string", description: "For 24 hours, a repeat with this key gets the first reply" },
    "If-Match": { type: "string", description: "The ETag last seen. If it is stale, the answer is 412." },
  },
};

const UPLOAD = { consumes: ["application/octet-stream"], body: { type: "string", format: "binary" } };

const documented: SwaggerTransform = ({ schema, url, route }) => ({
  url,
  schema:
    route.method === "GET"
      ? schema
      : { ...schema, ...(route.bodyLimit === MAX_UPLOAD_BYTES ? UPLOAD : { headers: WRITE_HEADERS }) },
});

/** Gathers the OpenAPI document from the routes declared after this. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  const bearer = (description: string) => ({ type: "http", scheme: "bearer", description }) as const;
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Pinfall", version: "1", description: DESCRIPTION },
      components: { securitySchemes: { desk: bearer("The desk's key"), lane: bearer("A key for one lane") } },
    },
    refResolver: { buildLocalReference: (schema) => String(schema.$id) },
    transform: documented,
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
