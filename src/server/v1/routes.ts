import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import Type from "typebox";
import { FRAMES } from "../../bowling/rules.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import type { Committed, Ledger } from "../../house/ledger/ledger.ts";
import { MAX_UPLOAD_BYTES } from "../../protocol/limits.ts";
import { Id, Problem } from "../../protocol/schemas/common.ts";
import type { Role } from "../access/credential.ts";
import { sending } from "../sending.ts";
import { type Answer, write } from "../writes.ts";

interface Operation<Query extends Type.TSchema, Body extends Type.TSchema> {
  /** The method and the path. Every path parameter is a whole number. */
  readonly route: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  readonly name: string;
  readonly summary: string;
  readonly role?: Role;
  readonly query?: Query;
  readonly body?: Body;
  /** The body is a file. */
  readonly upload?: true;
  readonly status?: 200 | 201 | 204;
  /** A schema, or for a download its media type. */
  readonly reply?: Type.TSchema | string;
}

export interface Addressed {
  readonly params: Readonly<Record<"id" | "lane" | "playerId" | "frame" | "week" | "team", number>>;
  readonly request: FastifyRequest;
}

interface Call<Query extends Type.TSchema, Body extends Type.TSchema> extends Addressed {
  readonly query: Type.Static<Query>;
  readonly body: Type.Static<Body>;
  readonly reply: FastifyReply;
}

/** Declares the routes of one tag. A declaration is at once the route's checks, its access and its OpenAPI entry. */
export class Routes {
  readonly #app: FastifyInstance;
  readonly #ledger: Ledger;
  readonly #tag: string;

  constructor(app: FastifyInstance, ledger: Ledger, tag: string) {
    this.#app = app;
    this.#ledger = ledger;
    this.#tag = tag;
  }

  /** The handler returns the reply's body, or sends the reply itself and returns nothing. */
  read<Query extends Type.TSchema, Body extends Type.TSchema>(
    operation: Operation<Query, Body>,
    handler: (books: Committed, call: Call<Query, Body>) => unknown,
  ): void {
    this.#add(operation, async (call) => {
      const body = await handler(await this.#ledger.read(), call);
      if (body !== undefined) call.reply.send(body);
    });
  }

  write<Query extends Type.TSchema, Body extends Type.TSchema, Result>(
    operation: Operation<Query, Body>,
    answer: Answer<Result>,
    command: (draft: Draft, call: Call<Query, Body>) => Result | Promise<Result>,
  ): void {
    this.#add(operation, (call) =>
      write(this.#ledger, call.reply, { answer, asked: call.body, command: (draft) => command(draft, call) }),
    );
  }

  #add<Query extends Type.TSchema, Body extends Type.TSchema>(
    operation: Operation<Query, Body>,
    handle: (call: Call<Query, Body>) => Promise<void>,
  ): void {
    const { role, status = 200, upload } = operation;
    const [method = "", url = ""] = operation.route.split(" ");
    this.#app.route({
      method,
      url,
      config: { role },
      ...(upload && { bodyLimit: MAX_UPLOAD_BYTES }),
      schema: this.#schemaOf(operation, method, url),
      handler: sending((request, reply) => {
        const { params, query, body } = request;
        return handle({ params, query, body, request, reply: reply.code(status) } as Call<Query, Body>);
      }),
    });
  }

  #schemaOf(
    { name, summary, role, query, body, status = 200, reply }: Operation<Type.TSchema, Type.TSchema>,
    method: string,
    url: string,
  ): FastifySchema {
    const params = Array.from(url.matchAll(/:(\w+)/g), ([, param]) => [
      param,
      param === "frame" ? Type.Integer({ minimum: 1, maximum: FRAMES }) : Id,
    ]);
    const needs = role ?? (method === "GET" ? "spectator" : "desk");
    const success =
      typeof reply === "string"
        ? { description: "The file", content: { [reply]: { schema: { type: "string" } } } }
        : reply && this.#named(reply);
    return {
      operationId: name,
      summary,
      tags: [this.#tag],
      security: needs === "spectator" ? [] : [{ desk: [] }, ...(needs === "lane" ? [{ lane: [] }] : [])],
      ...(params.length > 0 && { params: Type.Object(Object.fromEntries(params)) }),
      ...(query && { querystring: query }),
      ...(body && { body }),
      response: {
        [status]: success ?? { type: "null", description: "Done" },
        default: {
          description: "A refusal",
          content: { "application/problem+json": { schema: this.#named(Problem) } },
        },
      },
    };
  }

  #named(schema: Type.TSchema): object {
    const { title } = schema as { title: string };
    if (!this.#app.getSchema(title)) this.#app.addSchema({ ...schema, $id: title });
    return { $ref: `${title}#` };
  }
}
