import { describe, expect, it } from "vitest";
import { DESK_KEY, house, marksOf, refusal, screen } from "./support/house.ts";
import { bowlOut, leagueNight, night, PAIRS, resultsOf, SINGLES } from "./support/league-nights.ts";

describe("league night", () => {
  it("opens with lineups and handicaps, and the teams change lanes every frame, under either lane's key", async () => {
    const { lanes, keys, as, leagues } = await leagueNight({ key: DESK_KEY });
    const tablet = as((await keys.issue({ lane: 2 })).secret);
    const ups = [];
    for (const lane of [1, 1, 2, 2, 1, 2])
      ups.push((await tablet.lanes.bowl(lane, { pins: 10 })).up.map(({ lane, name }) => `${lane} ${name}`).join());
    expect(ups).toEqual(["1 Ben,2 Cy", "2 Cy", "1 Cy,2 Dee", "1 Cy,2 Ann", "1 Dee,2 Ann", "1 Dee,2 Ben"]);
    expect((await lanes.get(2)).game).toMatchObject({
      competition: { kind: "league", week: 1, number: 1, of: 2 },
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
    expect((await lanes.get(1)).game.competition.number).toBe(1);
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
