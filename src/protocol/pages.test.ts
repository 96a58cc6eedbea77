import { describe, expect, it } from "vitest";
import { PAGES, pageAt } from "./pages.ts";

describe("the page at a path", () => {
  it.each(Object.entries(PAGES))("is %s at %s", (name, address) => {
    const path = address.replace(":n", "12").replace(":m", "3").replace(":word", "side-pots");
    const page = { name, id: address.includes(":n") ? 12 : Number.NaN, part: address.includes(":m") ? 3 : Number.NaN };
    expect([pageAt(path), pageAt(`${path}/`)]).toEqual([page, page]);
  });

  it.each(["/lanes", "/lanes/one", "/lanes/1/display/2", "/old/leagues"])("is none at %s", (path) => {
    expect(pageAt(path)).toBeUndefined();
  });
});
