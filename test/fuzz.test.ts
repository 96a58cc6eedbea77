import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { formatGame, parseGame, RULES, scoreSheet } from "../src/bowling/index.ts";
import { readGames } from "../src/files/games/read.ts";
import { readLeague } from "../src/files/league/read.ts";
import { LEAGUE_TEMPLATE } from "../src/files/league/template.ts";
import { importFile } from "../src/house/transfer/import.ts";
import { leagueSheet } from "../src/league/index.ts";
import { leagueRules } from "../src/league/rules.ts";
import { sectionsOf } from "../src/league/tables.ts";
import { openStore } from "../src/store/open.ts";
import { house } from "./support/house.ts";
import { scratch, scratchFile } from "./support/scratch.ts";

// Good inputs are damaged a little, which reaches further into a parser than noise does. `npm run fuzz` tries many more.

const SPLINTERS = [
  ...'0123456789XF/-|,;:\t\n\r" ()[]{}.+AVS',
  "10",
  "999",
  "1e9",
  "null",
  "\0",
  "\\ud800",
  "é",
  "🎳",
  "\ufeff",
  "__proto__",
];
const runs = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });

function damaged(...samples) {
  const splinter = fc.constantFrom("", ...SPLINTERS).map((text) => Buffer.from(text));
  const edit = fc.tuple(
    fc.noBias(fc.nat(1 << 20)),
    fc.nat(3),
    fc.oneof({ weight: 9, arbitrary: splinter }, fc.uint8Array({ maxLength: 3 })),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (bytes, [place, cut, insert]) =>
          Buffer.concat([
            bytes.subarray(0, place % (bytes.length + 1)),
            insert,
            bytes.subarray((place % (bytes.length + 1)) + cut),
          ]),
        Buffer.from(sample),
      ),
    );
}

async function orRefused(work) {
  try {
    await work();
  } catch (error) {
    expect(["BowlingError", "FileError", "HouseError", "LeagueError"], error.stack).toContain(error.name);
    expect(error.code).toMatch(/^[a-z-]+$/);
  }
}

const GAMES = [
  "X7/9-X-88/-6XXX81",
  "X-415390107133238009",
  "X|7/|9-|X|-8|8/|-6|X|X|X||81",
  "X X X 72 (8)/ F9 X 7/ 9- XX8",
  "[10, 7, 3, F, 9]",
  "45-54-36-27-09-63-81-18-90-7/-5",
  "HP55 A/ 10F 2 3",
];
const notice = () => {};

describe("damaged input gives a result or a coded refusal", { timeout: 3_600_000 }, () => {
  it("in a game, whose reading can be written and read again", () =>
    fc.assert(
      fc.asyncProperty(damaged(...GAMES), fc.constantFrom(...RULES), (bytes, rules) =>
        orRefused(() => {
          const game = parseGame(String(bytes), { rules });
          expect(parseGame(formatGame(game), { rules, notation: "sheet" })).toEqual(game);
        }),
      ),
      runs(10),
    ));

  it("in a file of games", async () => {
    const frames = `Name,Date,${Array.from({ length: 10 }, (_, frame) => `F${frame + 1}`)},Rules\nAnn,01/02/2026,X,7/,9-,X,-8,8/,-6,X,X,X81,tenpin\n`;
    const balls = `Name,${Array.from({ length: 21 }, (_, ball) => ball + 1)}\nAnn,10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1\n`;
    const workbook = await writeWorkbook([
      ["Name", "Game"],
      ["Ann", GAMES[0]],
    ]).toBuffer();
    const files = damaged(
      readFileSync("docs/examples/games.csv"),
      GAMES.map((game) => `Ann ${game}\n`).join(""),
      "Ann\t10\nBen\t3\nBen\t7\nAnn\tF\n",
      "Name,Frame,Pins\nAnn,1,7\nAnn,1,3\n",
      frames,
      balls,
      workbook,
    );
    await fc.assert(
      fc.asyncProperty(files, (bytes) =>
        orRefused(async () => {
          for await (const results of readGames([bytes], { notice }))
            for (const result of results) expect(result.code ?? scoreSheet(result.game).rules).toBeTruthy();
        }),
      ),
      runs(4),
    );
  });

  it("in a league's file, whose figures are all numbers", () =>
    fc.assert(
      fc.asyncProperty(damaged(LEAGUE_TEMPLATE), (bytes) =>
        orRefused(async () => {
          const sheet = leagueSheet(await readLeague([bytes], leagueRules({ base: 220 }), notice));
          expect(JSON.stringify(sectionsOf(sheet))).not.toMatch(/NaN|undefined|Infinity/);
        }),
      ),
      runs(4),
    ));

  it("in an import, after which every page of the house still answers", () =>
    fc.assert(
      fc.asyncProperty(
        damaged(readFileSync("test/fixtures/format-1/house.jsonl"), readFileSync("docs/examples/games.csv")),
        async (bytes) => {
          const db = scratch("pinfall.db");
          const store = await openStore(db);
          let imported = false;
          await orRefused(
            async () => (imported = await importFile(store, scratchFile("input", bytes), { notice })),
          ).finally(() => store.close());
          if (!imported) return;
          const server = await house({ db, open: true });
          for (const path of [
            "/games/",
            "/api/v1/games",
            "/api/v1/lanes",
            "/api/v1/bowlers/1/record",
            "/api/v1/leagues/1",
            "/leagues/1/sheet",
          ])
            expect((await server.get(path)).status, path).toBeLessThan(500);
          await server.close();
        },
      ),
      runs(0.2),
    ));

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
