import { expect, it } from "vitest";
import { house, lineup } from "./support/house.ts";
import { DOUBLES, NINES } from "./support/leagues.ts";

it("keeps forecasts off in open play until they are switched on, and on for the next game", async () => {
  const { lanes, games, forecasts } = await house();
  const game = await lanes.open(1, lineup("Ann"));
  expect([game.forecasts, (await forecasts.switch(1, true)).forecasts]).toEqual([false, true]);
  await games.enter(1, game.players[0].id, NINES);
  expect((await lanes.next(1)).forecasts).toBe(true);
});

it("keeps forecasts off in a league until it asks, and lets a lane overrule it", async () => {
  const { leagues, games, forecasts } = await house();
  await leagues.create(DOUBLES);
  await leagues.openNight(1, 1);
  expect((await games.get(1)).forecasts).toBe(false);
  await leagues.change(1, { forecasts: true });
  expect((await games.get(1)).forecasts).toBe(true);
  expect((await forecasts.switch(1, false)).forecasts).toBe(false);
  await leagues.nextSeason(1, { name: "Next" });
  expect((await leagues.get(2)).forecasts).toBe(true);
});

it("rests a game's forecasts on the league's averages and on earlier games alone", async () => {
  const { leagues, games, lanes, forecasts } = await house();
  await leagues.create({ ...DOUBLES, forecasts: true });
  await leagues.openNight(1, 1);
  for (const { id } of (await games.get(1)).players) await games.enter(1, id, NINES);
  expect((await lanes.next(1)).forecasts).toBe(true);
  const [first, second] = [await forecasts.basis(1), await forecasts.basis(2)];
  expect(first.bowlers[0]).toMatchObject({ average: 150, statistics: { games: 0 } });
  expect(first.order).toHaveLength(80);
  expect(second.bowlers[0].statistics).toMatchObject({ games: 1, singlePins: { count: 0, chances: 10 } });
  expect(second.night.sides[0]).toEqual([
    [140, 130],
    [null, null],
  ]);
});

it("follows the race for first place until a team has clinched it", async () => {
  const { leagues, forecasts } = await house();
  await leagues.create(DOUBLES);
  async function redsSweep(week) {
    for (const [index, { roster }] of DOUBLES.teams.entries()) {
      const lines = roster.map((bowler, slot) => ({ bowler, slot: slot + 1, games: Array(2).fill(index ? 100 : 250) }));
      await leagues.typeScores(1, week, index + 1, { lines });
    }
    return forecasts.league(1);
  }
  for (const { chance } of (await forecasts.league(1)).teams) expect(chance).toBeCloseTo(0.5, 1);
  const [reds] = (await redsSweep(1)).teams;
  expect([reds.name, reds.status, reds.chance > 0.7]).toEqual(["Reds", "open", true]);
  expect(await redsSweep(2)).toMatchObject({
    weeksLeft: 1,
    teams: [
      { name: "Reds", chance: 1, status: "clinched" },
      { name: "Blues", chance: 0, status: "out" },
    ],
  });
});

it("gives the chances of making a cut", async () => {
  const { tournaments, forecasts } = await house();
  const stages = [{ kind: "qualifying", games: 3, cut: 2 }, { kind: "stepladder" }];
  await tournaments.create({ name: "Open", events: [{ name: "Singles", stages }] });
  await tournaments.addEntries(
    1,
    ["Ann", "Ben", "Cy"].map((name) => ({ event: 1, bowlers: [{ name, average: 180 }] })),
  );
  const series = [[290, 290], [180], [180]].map((games, index) => ({ entry: index + 1, games: [games] }));
  await tournaments.typeScores(1, 1, 1, { series });
  const [ann, ben, cy] = (await forecasts.tournament(1)).cuts[0].entries.map(({ chance }) => chance);
  expect(ann).toBe(0.999);
  expect(ben).toBeCloseTo(0.5, 1);
  expect(ben + cy).toBeCloseTo(1, 2);

  async function fatesAfter(...rows) {
    const series = rows.map((games, index) => ({ entry: index + 1, games: [games] }));
    await tournaments.typeScores(1, 1, 1, { series });
    return (await forecasts.tournament(1)).cuts[0].entries.map(({ name, status, chance }) => [name, status, chance]);
  }
  expect(await fatesAfter([290, 290], [180, 180, 180], [180, 180, 179])).toEqual([
    ["Ann", "clinched", 1],
    ["Ben", "clinched", 1],
    ["Cy", "out", 0],
  ]);
  const level = await fatesAfter([290, 290], [180, 180, 180], [180, 180, 180]);
  expect(level.map(([, status]) => status)).toEqual(["clinched", "open", "open"]);
});
