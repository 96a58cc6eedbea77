import { expect, it } from "vitest";
import { serveCopy } from "./support/another-build.ts";
import { lineup } from "./support/house.ts";
import { serve } from "./support/product.ts";

const GAME = "/api/v1/games/1";

it("gives a tag that holds for readers of the same build alone, and for writers of any", async () => {
  const old = await serve();
  const { etag } = (await old.post("/api/v1/lanes/1/open", lineup("Ann"))).body;
  const [same, upgraded] = await Promise.all(
    ["", "// upgraded"].map((addition) => serveCopy(addition, { db: old.db })),
  );
  expect((await same.get(GAME, { "if-none-match": etag })).status).toBe(304);
  expect((await upgraded.get(GAME, { "if-none-match": etag })).status).toBe(200);

  const bowl = (tag) => upgraded.post(`${GAME}/balls`, { pins: 1 }, { "if-match": tag });
  const first = await bowl(etag);
  expect(first.status).toBe(201);
  expect((await bowl(etag)).status).toBe(412);
  const asReleaseTwoGaveIt = first.body.etag.replace(/~\w+/, "");
  expect((await bowl(asReleaseTwoGaveIt)).status).toBe(201);
});
