import { describe, expect, it } from "vitest";
import { parseGame, statistics } from "../src/bowling/index.ts";
import { house, refusal, screen } from "./support/house.ts";

const NINES = "9-".repeat(10);
const night = (bowler, date, ...totals) => totals.map((total) => ({ bowler, date, total }));
const totalsOf = async ({ bowlers }, id, query) => (await bowlers.record(id, query)).results.map(({ total }) => total);

/** Ann (1) bowls for the Reds against Cy (2). */
const pairs = {
  name: "Pairs",
  rules: { base: 200 },
  weeks: 3,
  gamesPerNight: 1,
  teams: [
    { name: "Reds", roster: ["Ann"] },
    { name: "Blues", roster: ["Cy"] },
  ],
};
const type = ({ leagues }, week, team, bowler, score) =>
  leagues.typeScores(1, week, team, { lines: [{ bowler, slot: 1, games: [score] }] });

describe("a bowler", () => {
  it("is found by any part of the name, whatever its case, accents or apostrophe", async () => {
    const { bowlers } = await house();
    for (const name of ["María O'Neil", "Søren Łuk", "Neil Young"]) await bowlers.register({ name });
    const found = async (part) => (await bowlers.list({ part })).bowlers.map(({ id }) => id);
    const parts = ["maria o’neil", "oneil", "EIL", "ria o", "soren luk", "-"];
    expect(await Promise.all(parts.map(found))).toEqual([[1], [1], [1, 3], [1], [2], []]);
    expect(await bowlers.list({ part: "eil", limit: 1 })).toMatchObject({ bowlers: [{ id: 1 }], next: 1 });
  });

  it("may share a name, which then needs its note", async () => {
    const pinfall = await house();
    const { bowlers, results } = pinfall;
    await bowlers.register({ name: "John Smith", note: "senior" });
    await results.add(night("john smith", "2026-01-05", 150));
    await bowlers.register({ name: "John Smith", note: "junior" });
    await expect(results.add(night("John Smith", "2026-01-12", 99))).rejects.toThrow(
      "Write John Smith (senior) or John Smith (junior).",
    );
    await results.add(night("John Smith (junior)", "2026-01-12", 99));
    expect([await totalsOf(pinfall, 1), await totalsOf(pinfall, 2)]).toEqual([[150], [99]]);
    expect(await refusal(bowlers.register({ name: "John Smith", note: "Junior" }))).toBe("409 name-taken");
    expect(await bowlers.rename(2, { name: "Jack Smith" })).toEqual({ id: 2, name: "Jack Smith", note: "junior" });
  });
});

describe("a merge", () => {
  it("carries games, totals and a league, keeps the old address, and can be undone", async () => {
    const pinfall = await house();
    const { bowlers, games, leagues, results } = pinfall;
    await leagues.create(pairs);
    for (const [week, name, score] of [
      [1, "Ann", 100],
      [2, "Anne", 200],
    ]) {
      await type(pinfall, week, 1, name, score);
      await type(pinfall, week, 2, "Cy", 150);
    }
    await results.add(night("Anne", "2020-01-01", 111));
    await games.start({ date: "2020-01-02", players: [{ bowlerId: 3, text: NINES }] });
    const apart = await leagues.sheet(1);

    expect(await bowlers.merge(3, 1)).toEqual({ id: 1, name: "Ann", merged: [{ id: 3, name: "Anne" }] });
    expect(await totalsOf(pinfall, 3)).toEqual([111, 90, 100, 200]);
    expect((await bowlers.get(3)).id).toBe(1);
    expect((await bowlers.list()).bowlers.map(({ name }) => name)).toEqual(["Ann", "Cy"]);
    expect((await games.list({ bowler: 1 })).games).toHaveLength(1);
    const rows = (await leagues.sheet(1)).sheet.bowlers.map(({ name, games, pins }) => `${name} ${games} ${pins}`);
    expect(rows.sort()).toEqual(["Ann 2 300", "Cy 2 300"]);
    await results.add(night("Anne", "2020-01-03", 122));
    const told = (await leagues.history(1)).changes.map(({ summary }) => summary).join("\n");
    expect(told).toMatch(/Ann 200[\s\S]*Anne was merged into Ann/);

    await bowlers.unmerge(3, { confirm: true });
    expect(await leagues.sheet(1)).toEqual(apart);
    expect([await totalsOf(pinfall, 1), await totalsOf(pinfall, 3)]).toEqual([
      [122, 100],
      [111, 90, 200],
    ]);
  });

  it("leaves a locked week as it was, whichever of the two is kept", async () => {
    const pinfall = await house();
    const { bowlers, leagues } = pinfall;
    await leagues.create(pairs);
    for (const [index, name] of ["Anne", "Ann"].entries()) {
      await leagues.enterAverage(1, { name, enteringAverage: 120 + 50 * index });
      await type(pinfall, index + 1, 1, name, 140);
      await type(pinfall, index + 1, 2, "Cy", 150);
    }
    for (const week of [1, 2]) await leagues.changeWeek(1, week, { locked: true });
    const handicap = async (week) =>
      (await leagues.week(1, week)).results[0].teams.find(({ team }) => team === "Reds").lines[0].rating.handicap;
    for (const [from, into] of [
      [3, 1],
      [1, 3],
    ]) {
      await bowlers.merge(from, into);
      expect([await handicap(1), await handicap(2)]).toEqual([80, 30]);
      await bowlers.unmerge(from, { confirm: true });
    }
    await bowlers.merge(3, 1);
    for (const locked of [false, true]) await leagues.changeWeek(1, 1, { locked });
    await bowlers.unmerge(3, { confirm: true });
    expect(await handicap(1), "locked while they were one").toBe(30);
  });

  it("into somebody who is merged at the same moment leaves the league with the one who is kept", async () => {
    const { bowlers, leagues } = await house();
    await leagues.create(pairs);
    const between = await bowlers.register({ name: "Anne" });
    // With a league of her own, her merge takes as many steps as the other, and ends just before it.
    await leagues.create({ ...pairs, name: "Fridays", teams: pairs.teams.with(0, { name: "Reds", roster: ["Anne"] }) });
    const kept = await bowlers.register({ name: "Ann Lee" });
    await Promise.all([bowlers.merge(between.id, kept.id), bowlers.merge(1, between.id)]);
    expect((await leagues.get(1)).bowlers.map(({ id }) => id)).toEqual([kept.id, 2]);
  });

  it("lets a league game that is under way go on, and its screens hear of it", async () => {
    const pinfall = await house();
    const { bowlers, games, leagues } = pinfall;
    await leagues.create(pairs);
    await leagues.openNight(1, 1);
    const { id } = await bowlers.register({ name: "Ann Lee" });
    await bowlers.merge(1, id);
    const line = (await games.get(1)).players.find(({ bowlerId }) => bowlerId === 1);
    expect(line.name).toBe("Ann Lee");
    const { messages } = await screen(pinfall.url, `?bowler=${id}`);
    await games.bowl(1, { playerId: line.id, pins: 10 });
    await expect.poll(() => messages.filter(({ type }) => type === "bowler").length).toBe(2);
    for (let ball = 2; ball <= 12; ball++) await games.bowl(1, { playerId: line.id, pins: 10 });
    expect((await leagues.sheet(1, 1)).sheet.bowlers).toContainEqual(expect.objectContaining({ id, pins: 300 }));
    await bowlers.unmerge(1, { confirm: true });
    expect((await leagues.sheet(1, 1)).sheet.bowlers).toContainEqual(expect.objectContaining({ id: 1, pins: 300 }));
    expect([await totalsOf(pinfall, 1), await totalsOf(pinfall, id)]).toEqual([[300], []]);
  });

  it("writes only to tonight's games, and an undoing gives every sheet its name back", async () => {
    const pinfall = await house();
    const { bowlers, games, lanes, leagues } = pinfall;
    await leagues.create(pairs);
    async function bowlWeek(week) {
      await leagues.openNight(1, week);
      for (const { id } of (await games.get(week)).players) await games.enter(week, id, { text: NINES });
      await lanes.close(1);
    }
    const namesIn = async (id) => (await games.get(id)).players.map(({ name }) => name).sort();
    for (const week of [1, 2]) await bowlWeek(week);
    const { version } = await games.get(1);
    await bowlers.merge(1, (await bowlers.register({ name: "Ann Lee" })).id);
    expect((await games.get(1)).version).toBe(version);
    expect(await namesIn(2)).toEqual(["Ann Lee", "Cy"]);
    await bowlWeek(3);
    await bowlers.unmerge(1, { confirm: true });
    expect(await namesIn(2)).toEqual(["Ann", "Cy"]);
  });

  it("offers to count the same games once, keeps their balls, and gives the copies back when it is undone", async () => {
    const pinfall = await house();
    const { bowlers, games, results } = pinfall;
    await results.add([...night("Ann", "2026-01-05", 90, 150, 170), ...night("Anne", "2026-01-05", 150)]);
    await games.start({ date: "2026-01-05", players: [{ bowlerId: 2, text: NINES }] });
    await expect(bowlers.merge(2, 1)).rejects.toThrow("Anne and Ann have 2 games in common: 90 on 2026-01-05, 150 on");
    expect(await totalsOf(pinfall, 1)).toEqual([90, 150, 170]);

    await bowlers.merge(2, 1, { confirm: true });
    expect(await bowlers.record(1)).toMatchObject({ statistics: { games: 3 }, gamesWithBalls: 1 });
    await expect(bowlers.unmerge(2)).rejects.toThrow("Anne will be a bowler apart from Ann again, with 2 games.");
    await bowlers.unmerge(2, { confirm: true });
    expect(await totalsOf(pinfall, 1)).toEqual([90, 150, 170]);
    expect(await totalsOf(pinfall, 2)).toEqual([90, 150]);
  });

  it("finds an undated series under both names, but not one equal total", async () => {
    const { bowlers, results } = await house();
    const undated = (bowler, ...totals) => totals.map((total) => ({ bowler, date: null, total }));
    await results.add([...undated("Ann", 150, 160), ...undated("Anne", 150, 160)]);
    await results.add([...undated("Cy", 150), ...undated("Si", 150)]);
    expect(await refusal(bowlers.merge(2, 1))).toBe("409 unconfirmed");
    expect(await refusal(bowlers.merge(4, 3))).toBe("accepted");
  });

  it("is refused with its reason", async () => {
    const pinfall = await house();
    const { bowlers, leagues, results } = pinfall;
    await leagues.create(pairs);
    await expect(bowlers.merge(1, 2)).rejects.toThrow("Both are on a roster of Pairs in week 1.");
    await type(pinfall, 1, 1, "Ann", 100);
    await type(pinfall, 1, 2, "Sub", 100);
    await expect(bowlers.merge(3, 1)).rejects.toThrow("Sub and Ann both bowled in week 1 of Pairs.");
    await results.add([...night("Cy", "2026-01-05", 150), ...night("Si", "2026-01-05", 160)]);
    await expect(bowlers.merge(4, 2)).rejects.toThrow("Si and Cy both bowled on 2026-01-05.");
    expect([await refusal(bowlers.merge(1, 1)), await refusal(bowlers.unmerge(1))]).toEqual(
      Array(2).fill("409 merge-refused"),
    );
  });
});

describe("a record", () => {
  it("has the statistics of its games, through corrections and deletions", async () => {
    const { bowlers, games, results } = await house();
    const split = [{ standing: [7, 10] }, { pins: 2 }, { standing: [10] }, { pins: 0 }];
    const played = [parseGame("X7/9-X-88/-6XXX81"), parseGame("X".repeat(12)), { rules: "tenpin", balls: split }];
    await results.add([...played.map(({ balls }) => ({ bowler: "Ann", balls })), { bowler: "Ann", total: 140 }]);
    expect((await bowlers.summary(1)).statistics).toEqual(statistics([...played, { total: 140 }]));
    await games.correct(2, 2, 1, [{ pins: 9 }, { pins: 0 }]);
    await games.delete(1);
    await results.correctTotal(1, { total: 141 });
    const now = [parseGame(`9-${"X".repeat(11)}`), played[2], { total: 141 }];
    expect((await bowlers.summary(1)).statistics).toEqual(statistics(now));
    await results.correctTotal(1, { bowler: "Ben" });
    expect((await bowlers.summary(2)).statistics.pins).toBe(141);
    await games.changePlayer(2, 2, { bowlerId: 2 });
    expect([(await bowlers.summary(1)).statistics.games, (await bowlers.summary(2)).statistics.games]).toEqual([0, 2]);
    await results.deleteTotal(1);
    expect((await bowlers.summary(2)).statistics.games).toBe(1);
  });

  it("is filtered by period and by league, and comes in pages", async () => {
    const pinfall = await house();
    const { bowlers, leagues, results } = pinfall;
    await leagues.create({ ...pairs, startDate: "2026-02-02" });
    await type(pinfall, 1, 1, "Ann", 200);
    await results.add([...night("Ann", "2026-01-05", 151, 158, 175), ...night("Ann", "2026-03-01", 99)]);
    expect(await totalsOf(pinfall, 1, { from: "2026-02-01", to: "2026-03-01" })).toEqual([200, 99]);
    expect(await totalsOf(pinfall, 1, { competition: "league:1" })).toEqual([200]);
    const page = await bowlers.results(1, { competition: "none", limit: 3 });
    expect(page).toMatchObject({ count: 4, next: 3, results: [{ total: 99 }, { total: 175 }, { total: 158 }] });
    expect(await bowlers.results(1, { competition: "none", after: 3 })).toMatchObject({
      results: [{ total: 151 }],
      next: null,
    });
    expect(await bowlers.summary(1, { to: "2026-01-31" })).toMatchObject({
      statistics: { highSeries: 484 },
      spread: [{ from: 150, games: 2 }, { games: 0 }, { from: 170, games: 1 }],
      trend: [{ average: 151 }, { average: 154.5 }, { score: 175 }],
      competitions: [{ kind: "league", name: "Pairs", team: "Reds", games: 1, average: 200 }],
    });
  });
});

describe("an upload", () => {
  const file = (...lines) => new Blob([lines.join("\n")]);

  it("shows what it understood, takes the user's word on columns, and is added once", async () => {
    const pinfall = await house();
    const { bowlers, results } = pinfall;
    await bowlers.register({ name: "Ana Ruiz" });
    const sheet = file(
      "GRACZ;KIEDY;WYNIK",
      "Anna Ruiz;2026-01-05;150",
      "Anna Ruiz;2026-01-05;150",
      "Bo;2026-01-05;999",
    );
    const unread = await results.preview(sheet);
    expect([unread.mapping.columns.length, unread.refusal]).toEqual([3, expect.stringContaining('"score"')]);
    const query = { columns: "bowler=GRACZ,date=#2,score=wynik" };
    const preview = await results.preview(sheet, query);
    expect(preview).toMatchObject({
      badRows: 1,
      newBowlers: ["Anna Ruiz"],
      warnings: [expect.stringContaining("Ana Ruiz")],
    });
    await results.add(preview.results);
    expect((await results.add(preview.results)).alreadyThere).toBe(2);
    await bowlers.merge(2, 1);
    expect(await results.preview(sheet, query)).toMatchObject({ alreadyThere: 2, results: [] });
    expect(await totalsOf(pinfall, 1)).toEqual([150, 150]);
  });

  it("puts balls in place of their typed total, and takes the bowler's own CSV for what it is", async () => {
    const { bowlers, results, url } = await house();
    await results.add(night("=Ann", "2026-01-05", 90, 120));
    const preview = await results.preview(file("date,game", `2026-01-05,${NINES}`), { bowler: "=Ann" });
    await results.add(preview.results);
    expect(await bowlers.summary(1)).toMatchObject({ statistics: { games: 2 }, gamesWithBalls: 1 });
    const csv = await (await fetch(`${url}/api/v1/bowlers/1/csv`)).text();
    expect(csv).toContain("'=Ann,2026-01-05,,120,yes,tenpin");
    expect(await results.preview(file(csv))).toMatchObject({ alreadyThere: 2, results: [] });
  });

  it("and a typed night are refused whole if a game is impossible", async () => {
    const { bowlers, results } = await house();
    expect(await refusal(results.add(night("Ann", "2026-01-05", 150, 301)))).toBe("422 invalid-result");
    expect(await refusal(results.preview(file('{"games": []}')))).toBe("422 unreadable-file");
    expect((await bowlers.list()).bowlers).toEqual([]);
  });
});
