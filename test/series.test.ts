import { expect, it } from "vitest";
import { house } from "./support/house.ts";
import { DOUBLES, NINES } from "./support/leagues.ts";

/** A whole game of ten times `pins`. */
const allOf = (pins) => `${pins}-`.repeat(10);
const gamesOf = (lines) => lines.map(({ games }) => games);

it("carries a visit's games on by bowler, keeps namesakes apart, and follows a correction", async () => {
  const { lanes, games } = await house();
  const first = await lanes.open(1, {
    players: [
      { name: "Ann", team: "Reds", handicap: 10, text: allOf(9) },
      { name: "Ann", team: "Reds", text: allOf(5) },
      { name: "Cubs", baker: ["Cy", "Dee"], text: allOf(7) },
    ],
  });
  expect(gamesOf((await games.series(1)).players)).toEqual([[], [], []]);
  await lanes.next(1);
  await games.addPlayer(2, { name: "Eve" });
  expect(gamesOf((await games.series(2)).players)).toEqual([[100], [50], [70], [null]]);
  await games.enter(1, first.players[1].id, { text: allOf(6) });
  expect((await games.series(2)).teams).toEqual([{ name: "Reds", games: [160] }]);

  await games.abandon(2);
  await lanes.open(1, { players: [{ name: "Ann" }], visit: { open: true } });
  expect(gamesOf((await games.series(3)).players)).toEqual([[]]);
  expect(gamesOf((await games.series(2)).players)).toEqual([[100], [60], [70], [null]]);
});

it("gives a league's bowlers and teams what the league counts", async () => {
  const { leagues, lanes, games } = await house();
  await leagues.create(DOUBLES);
  await leagues.openNight(1, 1);
  for (const { id } of (await games.get(1)).players) await games.enter(1, id, NINES);
  await lanes.next(1);
  const { players, teams } = await games.series(2);
  expect(gamesOf(players)).toEqual([[140], [130], [120], [110]]);
  expect(gamesOf(teams)).toEqual([[270], [230]]);
});

it.each([
  ["Baker teams", true, [[90]], []],
  ["doubles", false, [[90], [90]], [[180]]],
])("gives a tournament's %s their block so far", async (_, baker, lines, teams) => {
  const { tournaments, lanes, games } = await house();
  const stages = [{ kind: "qualifying", games: 3, baker }];
  await tournaments.create({ name: "Open", events: [{ name: "Pairs", teamSize: 2, scratch: true, stages }] });
  await tournaments.addSquad(1, { event: 1, name: "A", firstLane: 1, pairs: 1 });
  const bowlers = ["Ann", "Ben"].map((name) => ({ name, average: 150 }));
  await tournaments.addEntries(1, [{ event: 1, squad: 1, bowlers }]);
  await tournaments.openSquad(1, 1);
  for (const { id } of (await games.get(1)).players) await games.enter(1, id, NINES);
  expect((await lanes.next(1)).forecasts).toBe(false);
  const series = await games.series(2);
  expect(gamesOf(series.players)).toEqual(lines);
  expect(gamesOf(series.teams)).toEqual(teams);
});
