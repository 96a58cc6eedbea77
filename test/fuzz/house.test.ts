import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importFile } from "../../src/house/transfer/import.ts";
import { openStore } from "../../src/store/open.ts";
import { DESK_KEY, house } from "../support/house.ts";
import { scratch, scratchFile } from "../support/scratch.ts";
import { damaged, damagedJson, fuzz, NO_HURRY, notice, runs } from "./damage.ts";

const EXPORTS = [1, 2].map((format) => readFileSync(`test/fixtures/format-${format}/house.jsonl`, "utf8"));

const PATHS = [
  "/games/",
  "/api/v1/games",
  "/api/v1/lanes",
  "/api/v1/bowlers",
  "/api/v1/bowlers/1/record",
  "/api/v1/leagues",
  "/api/v1/leagues/1",
  "/api/v1/leagues/1/money",
  "/api/v1/tournaments",
  "/api/v1/tournaments/1",
  "/leagues/1/sheet",
];

function withDamagedLine(text) {
  const lines = text.trimEnd().split("\n");
  return fc
    .noBias(fc.nat(lines.length - 1))
    .chain((place) => damagedJson(JSON.parse(lines[place])).map((line) => lines.with(place, line).join("\n")));
}

async function imported(content) {
  const db = scratch("pinfall.db");
  const store = await openStore(db);
  await importFile(store, scratchFile("input", content), { notice }).finally(() => store.close());
  return db;
}

const asDesk = { authorization: `Bearer ${DESK_KEY}` };

async function expectEveryPage(db) {
  const server = await house({ db, key: DESK_KEY });
  for (const path of PATHS) expect((await server.get(path, asDesk)).status, path).toBeLessThan(500);
  await server.close();
}

describe("damaged input gives a result or a coded refusal", NO_HURRY, () => {
  it("in an import, after which every page of the house still answers", () =>
    fuzz(0.2, [damaged(...EXPORTS, readFileSync("docs/examples/games.csv"))], imported, expectEveryPage));

  it("in the values of an export", () =>
    fuzz(0.05, [fc.oneof(...EXPORTS.map(withDamagedLine))], imported, expectEveryPage));

  it("in a body for the classic routes", async () => {
    const { post } = await house();
    const part = (name, value) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;
    const typed = (type, ...samples) => fc.tuple(fc.constant(type), damaged(...samples));
    const bodies = fc.oneof(
      typed("application/json", '{"player_names":["alice",5],"player_id":1,"pins_knocked_down":"7.0"}'),
      typed("application/x-www-form-urlencoded", "player_names=al%C3%AFce&player_id=1&pins_knocked_down=7"),
      typed(
        "multipart/form-data; boundary=b",
        `${part("player_names", "alice")}${part("player_id", 1)}${part('f"; filename="f', "x")}${part("pins_knocked_down", 7)}--b--\r\n`,
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom("/games/", "/games/1/roll/"), bodies, async (path, [type, body]) => {
        expect([201, 400, 404]).toContain((await post(path, body, { "content-type": type })).status);
      }),
      runs(2),
    );
  });
});
