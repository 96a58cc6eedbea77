import { describe, expect, it } from "vitest";
import { house, refusal } from "./support/house.ts";
import { pinfall } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

const NINES = "9-".repeat(10);
const WEEKS = "Week,Name,G1,G2,G3";
const ROWS = "Name,G1,G2,G3";
const confirm = { confirm: true };

const lines = (...rows) => rows.join("\n");
const importInto = (db, input, ...args) => pinfall(["import", "-", "--db", db, ...args], { input });
const totalsOf = async ({ bowlers }, id = 1) => (await bowlers.record(id)).results.map(({ total }) => total);
const namesIn = async ({ bowlers }) => (await bowlers.list()).bowlers.map(({ name }) => name);

async function upload({ results }, text, query = {}) {
  const preview = await results.preview(new Blob([text]), query);
  if (preview.results.length > 0) await results.add(preview.results);
  return preview;
}

describe("a second file", () => {
  const val = (...scores) => scores.map((score) => `Val: ${score}`).join("\n");
  it.each([
    ["of other weeks", lines(WEEKS, "1,Val,150,160,170"), lines(WEEKS, "3,Val,150,200,210"), []],
    ["of another week with the same scores", lines(WEEKS, "1,Val,150,160,170"), lines(WEEKS, "2,Val,150,160,170"), []],
    ["of another season's first week", lines(WEEKS, "1,Val,150,160,170"), lines(WEEKS, "1,Val,150,200,210"), []],
    ["of other rows", lines(ROWS, "Val,150,160,170"), lines(ROWS, "Val,150,160,210"), []],
    ["of other bare scores", val(150, 160, 170), val(150, 200, 210), []],
    [
      "of the same balls in another week",
      lines("Week,Name,Game", `1,Val,${NINES}`),
      lines("Week,Name,Game", `2,Val,${NINES}`),
      [],
    ],
    [
      "of a week's next game",
      lines("Week,Name,Game,Score", "1,Val,1,150"),
      lines("Week,Name,Game,Score", "1,Val,2,150"),
      [],
    ],
    [
      "of a date's next game",
      lines("Date,Name,G1,G2", "2026-03-04,Val,150,"),
      lines("Date,Name,G1,G2", "2026-03-04,Val,,150"),
      [],
    ],
    ["that is the same", val(150, 150), val(150, 150), [150, 150]],
    [
      "with more weeks",
      lines(WEEKS, "1,Val,150,150,170"),
      lines(WEEKS, "2,Val,150,150,99", "Week 01,Val,150,150,170"),
      [150, 150, 170],
    ],
    ["with the rest of a week", lines(WEEKS, "1,Val,150,,"), lines(WEEKS, "1,Val,150,150,170"), [150]],
    [
      "with a second row just like the first",
      lines(ROWS, "Val,150,160,170"),
      lines(ROWS, "Val,150,160,170", "Val,150,160,170"),
      [150, 160, 170],
    ],
    ["with more bare scores", val(150, 160), val(150, 160, 150), [150, 160]],
    [
      "that is a long list with its start cut off",
      val(99, 101, 102, 103, 104, 105),
      val(101, 102, 103, 104, 105, 106),
      [101, 102, 103, 104, 105],
    ],
    ["with the same balls among others", lines(`Val: ${NINES}`, val(120)), lines(val(130), `Val: ${NINES}`), [90]],
  ])("%s repeats only the same games", async (_name, first, second, repeats) => {
    const at = await house();
    await upload(at, first);
    expect((await upload(at, second)).repeats.map(({ total }) => total)).toEqual(repeats);
    // Saved again, it has other bytes and the same games.
    expect((await upload(at, `${second}\n`)).results).toEqual([]);
    expect((await upload(at, `${first}\n`)).results).toEqual([]);
  });

  it("does not bring back a score that has been corrected", async () => {
    const at = await house();
    await upload(at, lines(ROWS, "Val,150,160,170"));
    await at.results.correctTotal(2, { total: 161 });
    await upload(at, lines(ROWS, "Val,150,160,170", "Val,99,,"));
    expect(await totalsOf(at)).toEqual([150, 161, 170, 99]);
  });

  it("has its repeats added, once, if they are sent", async () => {
    const at = await house();
    await upload(at, val(150));
    const { repeats } = await upload(at, val(150));
    await at.results.add(repeats);
    await at.results.add(repeats);
    expect(await totalsOf(at)).toEqual([150, 150]);
  });

  it("is judged alike by pinfall import, which lists its repeats in a dry run and can keep them", () => {
    const db = scratch("pinfall.db");
    importInto(db, lines(WEEKS, "1,Val,150,,"));
    const grown = lines(WEEKS, "1,Val,150,,", "3,Val,150,200,210");
    const dryRun = importInto(db, grown, "--dry-run");
    expect(dryRun.stdout).toBe("Would import 3 games. Already there: 1 game.\n");
    expect(dryRun.stderr).toContain("Already there: Val, week 1, game 1, 150\n");
    expect(importInto(db, grown, "--keep-repeats").stdout).toBe("Imported 4 games.\n");
  });
});

it("a typed score is never left out as a repeat", async () => {
  const at = await house();
  const typed = [{ bowler: "Val", date: "2026-03-04", total: 150 }];
  await at.results.add(typed);
  await at.results.add(typed);
  expect(await totalsOf(at)).toEqual([150, 150]);
});

describe("undated games", () => {
  const FILE = lines(WEEKS, `1,Val,200,${NINES},200`, "2,Val,210,100,100");

  it("have no date in any view, and are in no period", async () => {
    const at = await house();
    await upload(at, FILE);
    expect((await at.bowlers.record(1)).results.map(({ date }) => date)).toEqual(Array(6).fill(null));
    expect((await at.games.get(1)).date).toBeNull();
    expect((await at.bowlers.summary(1, { from: "1900-01-01" })).statistics.games).toBe(0);
    expect((await at.games.list({ to: "2999-01-01" })).games).toEqual([]);
  });

  it.each(["bowlers/1/csv", "house"])(
    "keep their nights through the CSV of %s, which adds nothing to its own house",
    async (path) => {
      const [at, other] = [await house(), await house()];
      await upload(at, FILE);
      const csv =
        path === "house"
          ? pinfall(["export", "--db", at.db, "--csv"]).stdout
          : await (await fetch(`${at.url}/api/v1/${path}`)).text();
      expect((await upload(at, csv)).results).toEqual([]);
      await upload(other, csv);
      for (const { bowlers } of [at, other])
        expect((await bowlers.summary(1)).statistics).toMatchObject({ games: 6, highSeries: 490 });
      expect((await other.bowlers.summary(1, { from: "1900-01-01" })).statistics.games).toBe(0);
    },
  );

  it.each(["2026-03-04", "25/12/2026", "4 de marzo de 2026", "4-Mar", "46085"])(
    "are asked about where a column holds %s",
    async (day) => {
      const { results } = await house();
      const file = new Blob([lines("Name,When,Score", `Val,${day},150`)]);
      expect(await results.preview(file)).toMatchObject({
        mapping: { columns: [{}, { suggested: "date" }, {}] },
        results: [],
      });
      expect((await results.preview(file, { columns: "ignore=When" })).results).toMatchObject([{ date: null }]);
    },
  );

  it("are asked about by pinfall import too", () => {
    const run = importInto(scratch("pinfall.db"), lines("Name,When,Score", "Val,2026-03-04,150"));
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("--column date=When") });
  });
});

describe("an upload", () => {
  it("is one fact however many parts it comes in, and so is an import", async () => {
    const { db, results } = await house();
    const preview = await results.preview(new Blob(["Ann: 150\nBen: 160"]), { name: "night.txt" });
    for (const result of preview.results) await results.add([result]);
    importInto(db, "Ann: 99");
    expect((await results.uploads()).uploads).toMatchObject([
      { name: null, games: 1, newBowlers: 0 },
      { name: "night.txt", games: 2, newBowlers: 2 },
    ]);
  });

  it("is taken back, once confirmed, with the bowlers who have nothing else", async () => {
    const at = await house();
    await at.bowlers.register({ name: "Ann" });
    const file = lines("Ann: 150", "Ben: 160", `Cy: ${NINES}`);
    await upload(at, file);
    await at.results.add([{ bowler: "Ben", total: 99 }]);
    expect(await refusal(at.results.takeBack(1))).toBe("409 unconfirmed");
    await at.results.takeBack(1, confirm);
    expect(await namesIn(at)).toEqual(["Ann", "Ben"]);
    expect(await totalsOf(at, 2)).toEqual([99]);
    expect((await at.results.uploads()).uploads).toEqual([]);
    expect((await upload(at, file)).results).toHaveLength(3);
  });

  it("is taken back in the house to which it has moved", async () => {
    const [at, db] = [await house(), scratch("moved.db")];
    await upload(at, lines("Ann: 150", `Cy: ${NINES}`));
    importInto(db, pinfall(["export", "--db", at.db]).stdout);
    const moved = await house({ db });
    await moved.results.takeBack(1, confirm);
    expect(await namesIn(moved)).toEqual([]);
  });

  it("gives back the total that its balls replaced, and leaves a corrected game in the bin", async () => {
    const at = await house();
    await at.results.add([{ bowler: "Ann", date: "2026-03-04", total: 90 }]);
    await upload(at, lines("Name,Date,G1,G2", `Ann,2026-03-04,${NINES},150`));
    await at.results.correctTotal(2, { total: 151 });
    await at.results.takeBack(1, confirm);
    expect((await at.bowlers.record(1)).results).toMatchObject([{ total: 90, hasBalls: false }]);
    expect((await at.bin.list()).items).toMatchObject([{ thing: { kind: "total", id: 2 } }]);
  });
});
