import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEAGUE_TEMPLATE } from "../src/files/league/template.ts";
import { DESK_KEY, house, marksOf, refusal, screen } from "./support/house.ts";

const PAIRS = {
  name: "Pairs",
  rules: { base: 200 },
  weeks: 3,
  gamesPerNight: 2,
  teams: [
    { name: "Reds", roster: ["Ann", "Ben"] },
    { name: "Blues", roster: ["Cy", "Dee"] },
  ],
  bowlers: [
    ["Ann", 150],
    ["Ben", 160],
    ["Cy", 170],
    ["Dee", 180],
  ].map(([name, enteringAverage]) => ({ name, enteringAverage })),
};

const SINGLES = {
  name: "Singles",
  weeks: 2,
  gamesPerNight: 1,
  teams: [..."ABCD"].map((name) => ({ name, roster: [`${name} bowler`] })),
};

async function leagueNight(options = {}, league = PAIRS) {
  const server = await house(options);
  await server.leagues.create(league);
  await server.leagues.openNight(1, 1);
  return server;
}

/** Nine and a miss in every frame that is left, on whichever lane somebody is up. */
async function bowlOut({ lanes }) {
  let { game } = await lanes.get(1);
  while (game.up[0])
    game = await lanes.bowl(game.up[0].lane, {
      pins: game.players.find(({ id }) => id === game.up[0].playerId).next.ball === 1 ? 9 : 0,
    });
  return game;
}

const night = (...rows) => ({ lines: rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games })) });
const resultsOf = async ({ leagues }, week = 1) =>
  (await leagues.week(1, week)).results[0].teams.map(({ games, points }) => [...games, points]);

describe("league night", () => {
  it("opens with lineups and handicaps, and the teams change lanes every frame, under either lane's key", async () => {
    const { lanes, keys, as, leagues } = await leagueNight({ key: DESK_KEY });
    const tablet = as((await keys.issue({ lane: 2 })).secret);
    const ups = [];
    for (const lane of [1, 1, 2, 2, 1, 2])
      ups.push((await tablet.lanes.bowl(lane, { pins: 10 })).up.map(({ lane, name }) => `${lane} ${name}`).join());
    expect(ups).toEqual(["1 Ben,2 Cy", "2 Cy", "1 Cy,2 Dee", "1 Cy,2 Ann", "1 Dee,2 Ann", "1 Dee,2 Ben"]);
    expect((await lanes.get(2)).game).toMatchObject({
      match: { week: 1, number: 1, of: 2 },
      teams: [{ name: "Reds", handicap: 90 }, { handicap: 50 }],
    });
    expect([await refusal(leagues.openNight(1, 1)), await refusal(leagues.openNight(1, 2))]).toEqual([
      "409 night-over",
      "409 lane-busy",
    ]);
  });

  it("carries an absentee and a substitute through to the standings, which follow a corrected ball", async () => {
    const server = await leagueNight();
    const { games, lanes, leagues, bowlers, url } = server;
    await games.markAttendance(1, 2, { status: "absent" });
    await games.markAttendance(1, 3, { status: "present", substitute: { name: "Eli", enteringAverage: 100 } });
    expect((await bowlOut(server)).teams.map(({ total }) => total)).toEqual([330, 300]);
    expect((await lanes.next(1)).players.map(({ name, blind }) => [name, blind?.kind])).toEqual([
      ["Ann", undefined],
      ["Ben", "absent"],
      ["Eli", undefined],
      ["Dee", undefined],
    ]);
    await games.markAttendance(2, 7, { status: "present", substitute: { name: "cy", enteringAverage: null } });
    await bowlOut(server);
    expect(await resultsOf(server)).toEqual([
      [330, 330, 3],
      [300, 230, 0],
    ]);
    expect(await refusal(lanes.next(1))).toBe("409 night-over");

    const { messages } = await screen(url, "?league=1");
    await expect.poll(() => messages.length).toBe(1);
    for (const frame of [1, 2]) await games.correct(1, 4, frame, [{ pins: 10 }]);
    await expect.poll(() => messages.length).toBeGreaterThan(1);
    expect(await resultsOf(server)).toEqual([
      [330, 330, 2.5],
      [330, 230, 0.5],
    ]);
    const { sheet } = await leagues.sheet(1);
    expect(sheet.bowlers.map(({ name, team, games }) => `${name} ${team} ${games}`)).toEqual([
      "Ann Reds 2",
      "Ben Reds 0",
      "Cy Blues 1",
      "Dee Blues 2",
      "Eli null 1",
    ]);
    expect((await bowlers.record(2)).statistics.games).toBe(0);
  });

  it("undoes on each lane of the pair what was bowled there", async () => {
    const { lanes } = await leagueNight();
    for (const [lane, pins] of [
      [1, 7],
      [2, 8],
    ])
      await lanes.bowl(lane, { pins });
    expect(marksOf(await lanes.undo(1))).toEqual(["", "", "8", ""]);
    expect(await refusal(lanes.undo(1))).toBe("409 nothing-to-undo");
    for (const [lane, pins] of [
      [2, 1],
      [2, 10],
      [1, 10],
      [1, 10],
      [2, 3],
    ])
      await lanes.bowl(lane, { pins });
    await lanes.undo(1);
    await expect(lanes.undo(1)).rejects.toThrow("Ann has since bowled on the other lane");
  });

  it("keeps a game's slots, and notes in the league's history a score that is corrected or deleted", async () => {
    const server = await leagueNight();
    const { games, leagues, lanes } = server;
    expect(await refusal(games.removePlayer(1, 1))).toBe("422 invalid-lineup");
    await bowlOut(server);
    await games.correct(1, 4, 1, [{ pins: 10 }]);
    await games.delete(1);
    expect((await leagues.history(1)).changes.slice(-2)).toMatchObject([
      { type: "game-corrected", week: 1, gameId: 1, bowlerId: 4 },
      { type: "game-deleted", week: 1, gameId: 1 },
    ]);
    expect(await leagues.week(1, 1)).toMatchObject({ begun: false, games: [] });
    await leagues.openNight(1, 1);
    expect((await lanes.get(1)).game.match.number).toBe(1);
  });

  it("lets nobody bowl for two teams in a week", async () => {
    const { leagues, games, lanes } = await house();
    await leagues.create(SINGLES);
    const [first, second] = (await leagues.week(1, 1)).pairings;
    const [onLanes, waiting] = [first, second].map(({ teams }) => SINGLES.teams[teams[0] - 1].roster[0]);
    await leagues.openNight(1, 1, { team: first.teams[0] });
    expect(await refusal(leagues.typeScores(1, 1, second.teams[0], night([onLanes, 100])))).toBe("422 invalid-lineup");
    await games.markAttendance(1, 2, { status: "present", substitute: { name: waiting, enteringAverage: null } });
    await leagues.openNight(1, 1);
    expect((await lanes.get(second.lane)).game.players[0]).toMatchObject({ name: waiting, blind: { kind: "absent" } });
    expect(await refusal(games.markAttendance(2, 3, { status: "present" }))).toBe("422 invalid-lineup");
  });

  it("takes a pre-bowl that is typed, or withdrawn, after the lanes are open", async () => {
    const { leagues, lanes } = await leagueNight();
    await leagues.typeScores(1, 1, 1, night(["Ann", 200, 210]));
    expect((await lanes.get(1)).game).toMatchObject({ up: { 0: { name: "Ben" } }, players: { 0: { total: 200 } } });
    await leagues.typeScores(1, 1, 1, night());
    expect((await lanes.get(1)).game).toMatchObject({ up: { 0: { name: "Ann" } }, players: { 0: { total: 0 } } });
  });

  it("credits the late and the injured with a tenth of the absent score a frame", async () => {
    const server = await leagueNight();
    const { games } = server;
    await games.markAttendance(1, 1, { status: "late", missedFrames: 3 });
    expect(await refusal(games.undo(1))).toBe("409 nothing-to-undo");
    for (const pins of [3, 4, 5]) await games.bowl(1, { playerId: 3, pins });
    expect(await refusal(games.markAttendance(1, 3, { status: "absent" }))).toBe("422 invalid-lineup");
    await games.markAttendance(1, 3, { status: "injured" });
    const game = await bowlOut(server);
    expect([marksOf(game)[0], game.players.map(({ total }) => total)]).toEqual([
      "-- -- -- 9- 9- 9- 9- 9- 9- 9-",
      [63 + 42, 90, 12 + 128, 90],
    ]);
    expect((await resultsOf(server)).map(([total]) => total)).toEqual(game.teams.map(({ total }) => total));
  });

  it("seats a bowler who has pre-bowled with that score, and keeps both dates", async () => {
    const server = await house();
    const { leagues, lanes } = server;
    await leagues.create({ ...PAIRS, startDate: "2026-09-01" });
    await leagues.typeScores(1, 1, 1, { bowledOn: "2026-08-28", ...night(["Ann", 200, 210]) });
    expect([await resultsOf(server), (await leagues.sheet(1)).latestWeek]).toEqual([
      [
        [null, null, 0],
        [null, null, 0],
      ],
      0,
    ]);
    await leagues.openNight(1, 1);
    expect((await lanes.get(1)).game).toMatchObject({
      up: [{ name: "Ben" }, { name: "Cy" }],
      players: { 0: { total: 200, handicap: 50 } },
    });
    await bowlOut(server);
    expect(await resultsOf(server)).toEqual([
      [380, null, 1],
      [230, null, 0],
    ]);
    expect(await leagues.week(1, 1)).toMatchObject({ date: "2026-09-01", typed: [{ bowledOn: "2026-08-28" }] });
  });
});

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
    expect((await leagues.history(1)).changes.slice(5)).toMatchObject([{ type: "scores-typed", week: 1, team: 1 }]);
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
      games: [{ gameId: 1, date: (await games.get(1)).date, total: 214 }],
      results: [
        { total: 150, date: "2020-09-01", gameId: null, competition: { id: 1, round: 1, game: 2 } },
        { total: 214 },
      ],
    });
    expect(ben).toMatchObject({ statistics: { games: 2, pins: 190, strikes: { chances: 10 } }, gamesWithBalls: 1 });
    await leagues.delete(1);
    expect((await bowlers.record(1)).games).toMatchObject([{ gameId: 1, total: 90 }]);
  });

  it("is not made stale by the lanes' scores, which do change the sheet's tag", async () => {
    const server = await leagueNight();
    const { leagues, get } = server;
    const { etag } = await leagues.get(1);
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
    const { league, sheet } = await leagues.preview(new Blob([LEAGUE_TEMPLATE]), { base: 220, percent: 90 });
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
