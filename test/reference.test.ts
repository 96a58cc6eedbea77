import { describe, expect, it } from "vitest";
import * as table from "../src/protocol/operations/index.ts";
import { DESK_KEY, house, lineup } from "./support/house.ts";

/**
 * Every operation is tried as the OpenAPI document shows it, with 1 for each path parameter, in a house where game 1 is on
 * lane 1 with one ball bowled. A group that needs more has a file of scenes. Its `always` runs first, and then the export
 * named after the operation. Each may return other path parameters, or a `file` to upload.
 */
const SCENES = import.meta.glob("./scenes/*.ts", { eager: true });

const STALE = '"0.0.0"';
const asDesk = { authorization: `Bearer ${DESK_KEY}` };
const groupOf = new Map(
  Object.entries(table).flatMap(([group, rows]) => Object.values(rows).map(({ name }) => [name, group])),
);

/** The examples of a parameter or a media type, wherever OpenAPI lets them stand. */
function examplesOf({ example, examples = {}, schema }) {
  const given = [example, ...Object.values(examples).map(({ value }) => value), ...(schema.examples ?? [])];
  return given.filter((value) => value !== undefined);
}

function entryOf({ paths }, name) {
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, entry] of Object.entries(methods))
      if (entry.operationId === name) return { path, method: method.toUpperCase(), parameters: [], ...entry };
  }
}

let document = null;

async function openApi() {
  document ??= (await (await house()).get("/api/v1/openapi.json")).body;
  return document;
}

const bodiesOf = ({ requestBody }) => {
  const json = requestBody?.content["application/json"];
  if (!json) return [undefined];
  return "application/octet-stream" in requestBody.content ? [...examplesOf(json), undefined] : examplesOf(json);
};

/** No query, and then each example or choice of each of its parameters. */
function queriesOf({ parameters }) {
  const queries = [""];
  for (const parameter of parameters.filter((parameter) => parameter.in === "query")) {
    for (const value of [...examplesOf(parameter), ...(parameter.schema.enum ?? [])])
      queries.push(`?${new URLSearchParams({ [parameter.name]: value })}`);
  }
  return queries;
}

const changesNothing = ({ method, path }) => method === "GET" || path.endsWith("preview");

/** Sets an operation's scene in a new house, and gives a way to send it. */
async function stage({ operationId, method, path }) {
  const pinfall = await house({ key: DESK_KEY });
  await pinfall.lanes.open(1, lineup("Ann", "Ben"));
  await pinfall.lanes.bowl(1, { pins: 1 });
  const scenes = SCENES[`./scenes/${groupOf.get(operationId)}.ts`] ?? {};
  const example = (name) => bodiesOf(entryOf(document, name))[0];
  const { file, ...params } = {
    ...(await scenes.always?.(pinfall, example)),
    ...(await scenes[operationId]?.(pinfall, example)),
  };
  const address = `/api/v1${path.replace(/^\/api\/v1/, "").replace(/{(\w+)}/g, (_, name) => params[name] ?? 1)}`;
  const type = file && { "content-type": "application/octet-stream" };
  return (query, body, headers) =>
    pinfall.call(method, address + query, body ?? file, { ...asDesk, ...(!body && type), ...headers });
}

describe("the OpenAPI document", () => {
  it.each([...groupOf.keys()])("has examples of %s that succeed as it says", async (name) => {
    const entry = entryOf(await openApi(), name);
    const offers = (header) => entry.parameters.some((parameter) => parameter.name === header);
    const [status, success] = Object.entries(entry.responses)[0];
    expect(bodiesOf(entry), "The schema of its body needs `examples`").not.toEqual([]);

    const typesSent = new Set();
    const shared = changesNothing(entry) ? await stage(entry) : null;
    for (const body of bodiesOf(entry)) {
      for (const query of queriesOf(entry)) {
        const scene = shared ?? (await stage(entry));
        const send = (headers) => scene(query, body, headers);
        if (offers("If-Match")) expect((await send({ "if-match": STALE })).status).toBe(412);
        const reply = await send({
          ...(!offers("If-Match") && { "if-match": STALE }),
          ...(offers("Confirm") && { confirm: "true" }),
        });
        expect(reply.status, `${query} ${reply.body.detail}`).toBe(Number(status));
        if (reply.status !== 204) typesSent.add(reply.headers.get("content-type").split(";")[0]);

        const etag = reply.headers.get("etag");
        expect(etag !== null, "It sends an ETag").toBe(success.headers?.ETag !== undefined);
        const isCached = entry.method === "GET" && (await send({ "if-none-match": etag ?? "*" })).status === 304;
        expect([offers("If-None-Match"), 304 in entry.responses]).toEqual([isCached, isCached]);
      }
    }
    expect(typesSent).toEqual(new Set(Object.keys(success.content ?? {})));
  });
});
