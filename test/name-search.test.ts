import { expect, it } from "vitest";
import { house, lineup } from "./support/house.ts";

it("finds games by any part of a name, newest first, among more names than one query reads", async () => {
  const { games, bowlers } = await house();
  await games.start(lineup("Zoë Anderson"));
  await games.start(lineup(...Array.from({ length: 400 }, (_, number) => `Guest ${number}`)));
  await games.start(lineup("Sonia"));
  await games.start({ players: [{ bowlerId: (await bowlers.register({ name: "Ann Lee" })).id }] });
  await bowlers.rename(1, { name: "Ann Wilson" });
  const found = async (filter) => (await games.list(filter)).games.map(({ id }) => id);
  expect(await found({ name: "son" })).toEqual([4, 3, 1]);
  expect(await found({ name: "son", after: 4, limit: 1 })).toEqual([3]);
  expect(await found({ name: "OE AND" })).toEqual([1]);
  expect(await found({ name: "ues" })).toEqual([2]);
  expect(await found({ name: "named" })).toEqual([]);
});
