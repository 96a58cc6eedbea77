import { describe, expect, it } from "vitest";
import { house, lineup } from "./support/house.ts";

describe("what clients and proxies do to a request", () => {
  it.each(["gzip", "zstd", "br", "deflate"])("a tag that has gained -%s names the same version", async (encoding) => {
    const { games, get, post } = await house();
    const { etag } = await games.start(lineup("Ann"));
    const tag = etag.replace(/"$/, `-${encoding}"`);
    expect((await get("/api/v1/games/1", { "if-none-match": `"other", W/${tag}` })).status).toBe(304);
    const bowl = async () => (await post("/api/v1/games/1/balls", { pins: 1 }, { "if-match": tag })).status;
    expect([await bowl(), await bowl()]).toEqual([201, 412]);
  });

  it("an empty body may be labelled as anything, and a form with fields is still refused", async () => {
    const { games, post } = await house();
    await games.start(lineup("Ann"));
    for (const type of ["application/x-www-form-urlencoded", "multipart/form-data; boundary=b", "text/plain"]) {
      const send = async (path, body) => (await post(`/api/v1/games/1/${path}`, body, { "content-type": type })).status;
      expect([await send("abandon", ""), await send("balls", "")]).toEqual([200, 400]);
      expect([await send("abandon", "a=1"), await send("nowhere", "a=1")]).toEqual([415, 404]);
    }
  });

  it.each([
    ["/lanes/1/open?now", "There is no route GET /api/v1/lanes/1/open. That address takes POST."],
    ["/totals/7", "There is no route GET /api/v1/totals/7. That address takes PATCH or DELETE."],
    ["/live", "There is no route GET /api/v1/live. That address takes a WebSocket."],
    ["/lane/1", "There is no route GET /api/v1/lane/1. They are listed at /api/v1/docs."],
  ])("a GET of %s is told what to do instead", async (path, detail) => {
    const { get } = await house();
    expect((await get(`/api/v1${path}`)).body).toMatchObject({ status: 404, detail });
  });

  it("JSON nests at most 32 deep", async () => {
    const { games, post } = await house();
    await games.start(lineup("Ann"));
    const send = (depth) =>
      post("/api/v1/games/1/abandon", "[".repeat(depth) + "]".repeat(depth), { "idempotency-key": `key ${depth}` });
    expect((await send(32)).status).toBe(200);
    for (const depth of [33, 200_000])
      expect((await send(depth)).body).toMatchObject({ status: 400, detail: expect.stringContaining("32 deep") });
  });
});
