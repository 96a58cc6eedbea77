import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEAGUE_TEMPLATE } from "../src/files/league/template.ts";
import { house, refusal } from "./support/house.ts";
import { bowlOut, leagueNight, night, PAIRS, resultsOf, SINGLES } from "./support/league-nights.ts";

describe("the secretary", () => {
  it("has a stale or impossible edit refused, and every other in the history", async () => {
    const { leagues } = await house();
    const { etag } = await leagues.create(PAIRS);
    const edits = await Promise.all(
      [150, 160].map((pins) =>
        refusal(leagues.typeScores(1, 1, 1, night(["Ann", pins, 1], ["Ben", 1, 1]), { ifMatch: etag })),
      ),
    );
    expect(edits.sort()).toEqual(["412 stale", "accepted"]);
    for (const [call, outcome] of [
      [() => leagues.typeScores(1, 1, 2, night(["Cy", 301, 1])), "422 invalid-score"],
      [() => leagues.typeScores(1, 1, 2, night(["ann", 100, 1])), "422 invalid-lineup"],
      [() => leagues.typeScores(1, 9, 2, night(["Cy", 1, 1])), "404 week-not-found"],
      [() => leagues.changeTeam(1, 2, { name: "Blues", roster: ["Ann"] }), "422 invalid-lineup"],
      [() => leagues.changeWeek(1, 1, { pairings: [{ lane: 1, teams: [2] }] }), "409 week-begun"],
      [() => leagues.changeWeek(1, 2, { pairings: [{ lane: 1, teams: [1, 1] }] }), "422 invalid-schedule"],
    ]) {
      expect(await refusal(call())).toBe(outcome);
    }
    expect((await leagues.history(1)).changes.slice(2)).toMatchObject([{ type: "scores-typed", week: 1, team: 1 }]);
  });

  it("has typed scores counted once in a bowler's record, with rates from the lanes' games alone", async () => {
    const server = await leagueNight({}, { ...PAIRS, startDate: "2020-09-01" });
    const { leagues, bowlers, games } = server;
    await bowlOut(server);
    await leagues.typeScores(1, 1, 1, night(["Ann", 214, 150], ["Ben", 90, 100]));
    const [ann, ben] = [await bowlers.record(1), await bowlers.record(2)];
    expect(ann).toMatchObject({
      statistics: { games: 2, pins: 364, highGame: 214 },
      gamesWithBalls: 0,
      results: [
        { total: 150, date: "2020-09-01", gameId: null, competition: { id: 1, round: 1, game: 2 } },
        { gameId: 1, date: (await games.get(1)).date, total: 214 },
      ],
    });
    expect(ben).toMatchObject({ statistics: { games: 2, pins: 190, strikes: { chances: 10 } }, gamesWithBalls: 1 });
    await leagues.delete(1);
    expect((await bowlers.record(1)).results).toMatchObject([{ gameId: 1, total: 90 }]);
  });

  it("is not made stale by the lanes' scores, which do change the sheet's tag", async () => {
    const server = await leagueNight();
    const { leagues, get } = server;
    const { etag } = await leagues.get(1);
    await server.lanes.bowl(2, { pins: 9 });
    const seen = { "if-none-match": (await get("/api/v1/leagues/1/sheet")).headers.get("etag") };
    const statusOfSheet = async () => (await fetch(`${server.url}/api/v1/leagues/1/sheet`, { headers: seen })).status;
    await server.lanes.bowl(1, { pins: 9 });
    expect(await statusOfSheet()).toBe(304);
    await bowlOut(server);
    expect(await statusOfSheet()).toBe(200);
    expect(await refusal(leagues.change(1, { name: "Doubles" }, { ifMatch: etag }))).toBe("accepted");
  });

  it("locks a week's handicaps against a correction before it", async () => {
    const server = await house();
    const { leagues } = server;
    await leagues.create(PAIRS);
    await leagues.typeScores(1, 1, 1, night(["Ann", 100, 100], ["Ben", 100, 100]));
    await leagues.changeWeek(1, 1, { locked: true });
    await leagues.enterAverage(1, { name: "Ann", enteringAverage: 100 });
    const reds = async () => (await leagues.week(1, 1)).results[0].teams.find(({ team }) => team === "Reds").games[0];
    expect(await reds()).toBe(290);
    await leagues.changeWeek(1, 1, { locked: false });
    expect(await reds()).toBe(340);
  });

  it("draws a position round from the standings, and keeps it once it has begun", async () => {
    const { leagues } = await house();
    await leagues.create({ ...SINGLES, positionRounds: [2] });
    const type = (week, team, pins) =>
      leagues.typeScores(1, week, team, night([SINGLES.teams[team - 1].roster[0], pins]));
    await type(2, 1, 140);
    expect((await leagues.get(1)).weeks[1].pairings).toBeNull();
    for (const [index, pins] of [200, 190, 110, 100].entries()) await type(1, index + 1, pins);
    const drawn = [
      { lane: 1, teams: ["A", "B"] },
      { lane: 3, teams: ["C", "D"] },
    ];
    expect((await leagues.sheet(1)).next.matches).toEqual(drawn);
    await type(2, 1, 150);
    await type(1, 4, 300);
    expect((await leagues.sheet(1, 1)).next.matches).toEqual(drawn);
  });

  it("previews a spreadsheet without storing it, and then imports the same figures", async () => {
    const { leagues, bowlers, get } = await house();
    const { league, sheet } = await leagues.preview(new Blob([LEAGUE_TEMPLATE]), {
      rules: '{"base":220,"percent":90}',
    });
    expect([
      (await bowlers.list()).bowlers,
      await refusal(leagues.preview(new Blob([LEAGUE_TEMPLATE.replace("162", "362")]))),
    ]).toEqual([[], "422 bad-cell"]);
    await leagues.create({ ...league, name: "<i>Mixed</i>", weeks: 4 });
    const imported = await leagues.sheet(1);
    expect([imported.sheet.standings, imported.sheet.highs, imported.next.week]).toMatchObject([
      sheet.standings,
      sheet.highs,
      3,
    ]);
    expect((await get("/leagues/1/sheet?week=1")).body).toContain("<h1>&#60;i&#62;Mixed&#60;/i&#62;</h1>\n<p>Week 1 ");
  });

  it("imports a later week's few rows as pre-bowls, and keeps a night's own number of games", async () => {
    const { leagues } = await house();
    const teams = [..."ABCDEF"];
    const rows = [1, 2, 3].flatMap((week) =>
      teams.map((team, lane) => `${week},${lane + 1},${team},${team}1,100,100,${week === 3 ? "" : 100}`),
    );
    const file = [
      "week,lane,team,bowler,g1,g2,g3",
      ...rows,
      "4,1,A,A1,90,90,90",
      "4,2,B,B1,80,80,80",
      "5,1,C,Sub,70,70,70",
    ];
    const { league, sheet, warnings } = await leagues.preview(new Blob([file.join("\n")]));
    expect([sheet.week, league.gamesPerNight, league.teams[2].roster]).toEqual([3, 3, ["C1"]]);
    expect(warnings).toContainEqual(expect.stringContaining("pre-bowls"));

    await leagues.create({ ...league, name: "Taken over" });
    const { latestWeek, next } = await leagues.sheet(1);
    const meetings = next.matches.map(({ teams }) => teams.toSorted().join(""));
    expect([latestWeek, meetings.length, meetings.includes("AB")]).toEqual([3, 3, true]);
    expect(await refusal(leagues.changeWeek(1, 4, { pairings: null }))).toBe("409 week-begun");
    expect(await refusal(leagues.changeWeek(1, 5, { pairings: null }))).toBe("accepted");

    await leagues.typeScores(1, 3, 1, night(["A1", 120, 100, null]));
    expect(await resultsOf({ leagues }, 3)).toEqual([
      [120, 100, 2.5],
      [100, 100, 0.5],
    ]);
  });

  it("has a vacancy scored once the rest of its team is typed in", async () => {
    const { leagues } = await house();
    await leagues.create({ ...PAIRS, teams: PAIRS.teams.with(0, { name: "Reds", roster: ["Ann", "Ben", null] }) });
    const vacancyAfter = async (scores) => {
      await leagues.typeScores(1, 1, 1, scores);
      return (await leagues.week(1, 1)).typed[0].lines[2].games;
    };
    expect(await vacancyAfter(night(["Ann", 1, 1]))).toEqual([null, null]);
    expect(await vacancyAfter(night(["Ann", 1, 1], ["Ben", 1, 1]))).toEqual(["vacant", "vacant"]);
  });

  it("gets the same season by correcting it as by entering it rightly", async () => {
    const { leagues } = await house();
    const score = fc.oneof(fc.integer({ min: 80, max: 250 }), fc.constant("absent"));
    const nights = fc.array(fc.array(score, { minLength: 4, maxLength: 4 }), { minLength: 6, maxLength: 6 });
    const season = fc.record({ nights, average: fc.option(fc.integer({ min: 90, max: 220 })) });
    async function enter(id, { nights, average }, order) {
      for (const index of order) {
        const [first, second] = PAIRS.teams[index % 2].roster;
        await leagues.typeScores(
          id,
          1 + Math.floor(index / 2),
          1 + (index % 2),
          night([first, ...nights[index].slice(0, 2)], [second, ...nights[index].slice(2)]),
        );
      }
      await leagues.enterAverage(id, { name: "Ann", enteringAverage: average });
      return leagues.sheet(id);
    }
    const inOrder = [0, 1, 2, 3, 4, 5];
    await fc.assert(
      fc.asyncProperty(season, season, fc.shuffledSubarray(inOrder, { minLength: 6 }), async (wrong, right, order) => {
        const [corrected, fresh] = [await leagues.create(PAIRS), await leagues.create(PAIRS)];
        await enter(corrected.id, wrong, inOrder);
        expect(await enter(corrected.id, right, order)).toEqual(await enter(fresh.id, right, inOrder));
      }),
      { numRuns: 15 },
    );
  });
});
