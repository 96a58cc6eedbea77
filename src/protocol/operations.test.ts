import { describe, expect, it } from "vitest";
import * as table from "./operations/index.ts";
import * as schemas from "./schemas/index.ts";

const operations = Object.values(table).flatMap((group) => Object.values(group));
const named = new Map(Object.entries(schemas));

describe("the table of operations", () => {
  it("uses each operationId once", () => {
    const names = operations.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
  });

  it("names replies by their titles, so that no two share a place in the OpenAPI document", () => {
    const replies = operations.flatMap(({ reply }) => reply ?? []);
    expect(replies.map((reply) => named.get(reply).title)).toEqual(replies);
  });

  it("answers 204 exactly where there is nothing to send", () => {
    const empty = operations.filter(({ reply, download }) => !reply && !download);
    expect(operations.filter(({ status }) => status === 204)).toEqual(empty);
  });

  it("lets the client take only a field that the body or the query has", () => {
    for (const { field, body, query } of operations.filter(({ field }) => field)) {
      expect(named.get(body ?? query).properties).toHaveProperty(field);
    }
  });
});
