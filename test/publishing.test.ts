import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { extractText } from "unpdf";
import { describe, expect, it } from "vitest";
import { MoneyTerms, PrizeList } from "../src/protocol/schemas/league/money.ts";
import { DESK_KEY, house, refusal } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";
import { pinfall as command } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";
import { expectWholeSite, filesIn } from "./support/sites.ts";

const textOf = (html) => html.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");
const tablesOf = (html) => textOf(html.slice(html.indexOf("<h2>"), html.indexOf("</main>")));

async function typeWeek({ leagues }, week, renamed = {}) {
  for (const [team, { roster }] of DOUBLES.teams.entries()) {
    const lines = roster.map((name, slot) => ({
      bowler: renamed[name] ?? name,
      slot: slot + 1,
      games: [150 + team, 160 + week],
    }));
    await leagues.typeScores(1, week, team + 1, { lines });
  }
}

async function withFolder(options) {
  const pinfall = await house(options);
  await pinfall.leagues.create(DOUBLES);
  const folder = scratch("site");
  await pinfall.leagueSite.chooseFolder(1, folder);
  return { folder, ...pinfall };
}

describe("a league's site", () => {
  it("has every public page, with the figures of the live sheet", async () => {
    const pinfall = await withFolder();
    for (const week of [1, 2]) await typeWeek(pinfall, week);
    await pinfall.bowlers.rename(1, { name: "<script>Ann" });
    await pinfall.leagueSite.publish(1);

    const files = filesIn(pinfall.folder);
    const expected = `averages.html awards.html bowler-1.html bowler-2.html bowler-3.html bowler-4.html index.html
      pinfall-site.json pinfall.css recaps-1.html recaps-2.html recaps-3.html schedule.html sheet-a4.pdf
      sheet-letter.pdf team-1.html team-2.html week-1.html`;
    expect(Object.keys(files).sort()).toEqual(expected.split(/\s+/));
    expectWholeSite(pinfall.folder);
    expect(tablesOf(files["index.html"])).toBe(tablesOf((await pinfall.get("/leagues/1/sheet")).body));
    expect(tablesOf(files["week-1.html"])).toBe(tablesOf((await pinfall.get("/leagues/1/sheet?week=1")).body));

    const zip = unzipSync(
      new Uint8Array(await (await fetch(`${pinfall.url}/api/v1/leagues/1/site.zip`)).arrayBuffer()),
    );
    expect(Object.keys(zip).sort()).toEqual(Object.keys(files).sort());
    expect(Buffer.from(zip["bowler-1.html"]).toString()).toBe(files["bowler-1.html"]);
  });

  it("has the prize list only while it is published, and leaves other files alone", async () => {
    const { folder, money, leagueSite } = await withFolder();
    writeFileSync(join(folder, "CNAME"), "league.example");
    writeFileSync(join(folder, "week-9.html"), "Mine");
    await money.setTerms(1, MoneyTerms.examples[0]);
    const hasPrizes = [];
    for (const published of [true, false]) {
      await money.setPrizes(1, { ...PrizeList.examples[0], published }, { confirm: true });
      expect((await leagueSite.get(1)).isCurrent).toBe(false);
      await leagueSite.publish(1);
      hasPrizes.push(existsSync(join(folder, "prizes.html")));
    }
    expect(hasPrizes).toEqual([true, false]);
    expect(filesIn(folder)).toMatchObject({ CNAME: "league.example", "week-9.html": "Mine" });
  });

  it("knows whether it has changed since it was published, which changes no tag", async () => {
    const pinfall = await withFolder();
    const { leagueSite, leagues } = pinfall;
    const { etag } = await leagues.get(1);
    expect(await leagueSite.get(1)).toMatchObject({ publishedAt: null, isCurrent: false });
    await leagueSite.publish(1);
    expect(await leagueSite.get(1)).toMatchObject({ publishedAt: expect.any(String), isCurrent: true });
    expect((await leagues.get(1)).etag).toBe(etag);
    await typeWeek(pinfall, 1);
    const { edition, isCurrent } = await leagueSite.get(1);
    expect(isCurrent).toBe(false);
    await leagueSite.markPublished(1, edition);
    expect((await leagueSite.get(1)).isCurrent).toBe(true);
  });

  it("is published by the secretary, to a folder that only the owner can name", async () => {
    const { keys, as } = await withFolder({ key: DESK_KEY });
    const { leagueSite } = as((await keys.issueOfficial({ competition: { kind: "league", id: 1 } })).secret);
    expect(await refusal(leagueSite.chooseFolder(1, scratch()))).toMatch(/^403/);
    await leagueSite.publish(1);
    expect(await leagueSite.get(1)).toMatchObject({ folder: "site", isCurrent: true });
  });

  it("keeps a member's privacy, also in the pages that it wrote before", async () => {
    const pinfall = await withFolder();
    const { folder, bowlers, members, leagueSite } = pinfall;
    await bowlers.rename(1, { name: "Quilla Zebrowsky" });
    await typeWeek(pinfall, 1, { Ann: "Quilla Zebrowsky" });
    await leagueSite.publish(1);
    await members.change(1, { number: "1234-56789", email: "quilla@example.org", byInitials: true });
    expect((await leagueSite.get(1)).isCurrent).toBe(false);
    await leagueSite.publish(1);
    const { text } = await extractText(new Uint8Array(readFileSync(join(folder, "sheet-a4.pdf"))), {
      mergePages: true,
    });
    expect(text).toContain("Q. Z.");
    expect([text, ...Object.values(filesIn(folder))].join()).not.toMatch(/quilla|zebrowsky|1234-56789/i);
  });

  it("is written by the command", async () => {
    const { db, leagueSite } = await withFolder();
    const folder = scratch("new/site");
    expect(command(["league", "publish", "1", folder, "--db", db])).toMatchObject({ status: 0, stderr: "" });
    expectWholeSite(folder);
    await expect.poll(async () => (await leagueSite.get(1)).isCurrent).toBe(true);
    const missing = scratch("none");
    const refused = command(["league", "publish", "7", missing, "--db", db]);
    expect(refused).toMatchObject({ status: 1, stderr: "There is no league 7.\n" });
    expect(existsSync(missing)).toBe(false);
    const theirs = join(scratchFile("awards.html", "Mine"), "..");
    expect(command(["league", "publish", "1", theirs, "--db", db]).stderr).toContain("awards.html is not Pinfall's");
    expect(filesIn(theirs)).toEqual({ "awards.html": "Mine" });
  });
});

describe("a site's folder", () => {
  const REFUSED = "422 invalid-folder";

  it("is refused if it is relative, a file, somebody's site, or another league's", async () => {
    const { folder, leagues, leagueSite } = await withFolder();
    await leagues.create({ ...DOUBLES, name: "Other" });
    const theirs = scratchFile("INDEX.html", "Theirs");
    for (const path of ["site", theirs, join(theirs, ".."), folder])
      expect(await refusal(leagueSite.chooseFolder(2, path))).toBe(REFUSED);
    expect(await refusal(leagueSite.publish(2))).toBe(REFUSED);
  });

  it("is left as it is when a file of somebody's is in the way", async () => {
    const { folder, leagueSite } = await withFolder();
    writeFileSync(join(folder, "schedule.html"), "Mine");
    const before = filesIn(folder);
    await expect(leagueSite.publish(1)).rejects.toThrow("Its schedule.html is not Pinfall's");
    expect(filesIn(folder)).toEqual(before);
    expect((await leagueSite.get(1)).publishedAt).toBe(null);
  });

  it("is not written to once it has gone, or another is in its place", async () => {
    const { folder, leagueSite } = await withFolder();
    rmSync(folder, { recursive: true });
    expect(await refusal(leagueSite.publish(1))).toBe(REFUSED);
    mkdirSync(folder);
    expect(await refusal(leagueSite.publish(1))).toBe(REFUSED);
  });

  it("leads to no file outside it, by a link or by its list", async () => {
    const { folder, leagueSite } = await withFolder();
    await leagueSite.publish(1);
    const outside = join(folder, "../outside.html");
    writeFileSync(outside, "Mine");
    rmSync(join(folder, "index.html"));
    symlinkSync(outside, join(folder, "index.html"));
    await leagueSite.publish(1);
    const list = JSON.parse(filesIn(folder)["pinfall-site.json"]);
    writeFileSync(join(folder, "pinfall-site.json"), JSON.stringify({ ...list, files: ["../outside.html"] }));
    await expect(leagueSite.publish(1)).rejects.toThrow("is damaged");
    expect(readFileSync(outside, "utf8")).toBe("Mine");
  });
});

it("publishes a tournament's stages and matches", async () => {
  const { db, tournaments } = await house();
  const stages = [{ kind: "qualifying", games: 1, cut: 2 }, { kind: "stepladder" }];
  await tournaments.create({ name: "Open", events: [{ name: "Singles", stages }] });
  const entries = ["Ann", "Ben", "Cy"].map((name) => ({ event: 1, bowlers: [{ name }] }));
  await tournaments.addEntries(1, entries);
  await tournaments.typeScores(1, 1, 1, { series: [1, 2, 3].map((entry) => ({ entry, games: [[210 - 10 * entry]] })) });
  await tournaments.closeStage(1, 1, 1);
  const folder = scratch();
  expect(command(["tournament", "publish", "1", folder, "--db", db]).status).toBe(0);
  expectWholeSite(folder);
  expect(tablesOf(filesIn(folder)["index.html"])).toMatch(
    /match 1 (Ann against Ben|Ben against Ann).*top 2 go on.*1 Ann 200.*3 Cy 180/,
  );
});
