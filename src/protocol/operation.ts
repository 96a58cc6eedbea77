import type Type from "typebox";
import type * as schemas from "./schemas/index.ts";

/** An operation names its schemas and does not hold them, so that a browser need not load them. */
export type SchemaName = keyof typeof schemas;

/** The type of the values that a schema accepts. */
export type Shape<Name extends SchemaName> = Type.Static<(typeof schemas)[Name]>;

/** One route of `/api/v1`. Its checks, its OpenAPI entry and its call in the client come from this. */
export interface Operation {
  /** The method and the path. Every path parameter is a whole number. */
  readonly route: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  /** Its `operationId`. */
  readonly name: string;
  readonly summary: string;
  /** Its heading in the API reference. */
  readonly tag: string;
  /**
   * The least that a caller must be: `desk` is the owner alone, `counter` lets the staff in too, and `lane` also a lane's
   * key. By default anyone may GET, and the rest is the owner's.
   */
  readonly role?: Exclude<Shape<"House">["role"], "official">;
  /** `:id` names a competition of this kind, whose key will do too. With no `role`, the rest is the owner's, even to GET. */
  readonly officialOf?: Shape<"Competition">["kind"];
  readonly query?: SchemaName;
  readonly body?: SchemaName;
  /** The body is a file. With `body`, it is either. */
  readonly upload?: true;
  /** The file is too large to hold, so its handler reads it from the request. */
  readonly streamed?: true;
  /** In a large house it takes minutes, for which the server and the client wait. */
  readonly slow?: true;
  /** The body may have up to this many bytes. Its handler gets it as text, to parse and check on another thread. */
  readonly largeBody?: number;
  /** By default 200. */
  readonly status?: 201 | 204;
  /** A schema with a `title`. */
  readonly reply?: SchemaName;
  /** The reply is a file of one of these media types. The client has no call for it. */
  readonly download?: readonly string[];
  /** The reply has an `ETag`. A read then answers `If-None-Match` with 304. */
  readonly etag?: true;
  /** The write is refused with 412 if its `If-Match` is stale. */
  readonly ifMatch?: true;
  /** The write may put something at stake, and is then refused with 409 unless it has `Confirm: true`. */
  readonly confirm?: true;
  /** The client takes this one field in place of the body, or with no body, of the query. */
  readonly field?: string;
  /** The client sends `{}` if it is given no body. */
  readonly emptyByDefault?: true;
}

/** Operations under the names of their calls: `bowl` in `games` is `pinfall.games.bowl`. */
export type Group = Readonly<Record<string, Operation>>;

/** The names of a route's path parameters, in order. */
export type ParamNames<Route> = Route extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? [Name, ...ParamNames<Tail>]
    : [Rest]
  : [];

export type QueryOf<Op> = Op extends { query: infer Name extends SchemaName } ? Shape<Name> : undefined;

export type BodyOf<Op> = Op extends { body: infer Name extends SchemaName } ? Shape<Name> : undefined;

// biome-ignore lint/suspicious/noConfusingVoidType: it is what a call or a handler returns
export type ReplyOf<Op> = Op extends { reply: infer Name extends SchemaName } ? Shape<Name> : void;

export const PATH_PARAM = /:(\w+)/g;

export function methodAndPath({ route }: Operation): { method: string; path: string } {
  const space = route.indexOf(" ");
  return { method: route.slice(0, space), path: route.slice(space + 1) };
}
