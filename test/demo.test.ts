import { expect, it } from "vitest";
import { openNextWeek, startDemoLeague } from "../src/cli/demo/league.ts";
import { seededRandom } from "../src/tictactoe/index.ts";
import { house } from "./support/house.ts";

it("takes the demo's league on to its next week once both pairs have finished, and then to its next season", async () => {
  const pinfall = await house();
  const names = Array.from({ length: 16 }, (_, index) => `Bowler ${index + 1}`);
  await startDemoLeague(pinfall, names, () => "2026-03-04", seededRandom(1));
  const matchOn = async (lane) => (await pinfall.lanes.get(lane)).game.competition;

  async function bowlNight(lane) {
    for (const number of [1, 2, 3]) {
      const { id, players } = number === 1 ? (await pinfall.lanes.get(lane)).game : await pinfall.lanes.next(lane);
      await Promise.all(players.map((player) => pinfall.games.enter(id, player.id, { text: "X ".repeat(12) })));
    }
    await openNextWeek(pinfall, await matchOn(lane));
  }
  await bowlNight(5);
  expect(await matchOn(5)).toMatchObject({ week: 5, number: 3 });
  await bowlNight(7);
  expect([await matchOn(5), await matchOn(7)]).toMatchObject(Array(2).fill({ week: 6, number: 1 }));

  for (const lane of [5, 7]) await pinfall.lanes.close(lane);
  const last = { id: 1, week: 12 };
  await Promise.allSettled([openNextWeek(pinfall, last), openNextWeek(pinfall, last)]);
  expect(await matchOn(5)).toMatchObject({ id: 2, week: 1 });
  await expect(pinfall.leagues.get(3)).rejects.toMatchObject({ status: 404 });
});
