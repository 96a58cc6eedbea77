import { expect, it, onTestFinished, vi } from "vitest";
import { DESK_KEY, house, lineup, marksOf } from "./support/house.ts";

async function lanes(options = {}) {
  const own = await house(options);
  for (const lane of [1, 2]) await own.lanes.open(lane, lineup("Ann"));
  const real = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => real() + skipped);
  onTestFinished(() => clock.mockRestore());
  return {
    ...own,
    cycle: () => (skipped += 12_000),
    see: (lane, mask, headers) => own.post(`/api/lanes/${lane}/pinfall`, { standing_mask: mask }, headers),
    marks: async (lane) => marksOf((await own.lanes.get(lane)).game)[0],
  };
}

const login = (...keys) => ({ authorization: `Basic ${btoa(`lane:${keys.join(",")}`)}` });

it("scores each mask as the pins that stand, with pin 1 as the lowest bit", async () => {
  const { see, cycle, marks, lanes: api } = await lanes();
  expect((await see(1, 0b10_0000_0011)).body).toEqual({ outcome: "scored" });
  expect((await api.get(1)).game.players[0].next.standing).toEqual([1, 2, 10]);
  for (const mask of [0, 0, 0]) {
    cycle();
    await see(1, mask);
  }
  expect(await marks(1)).toBe("7/ X X");
});

it("counts a repeat once, and asks about a second look that differs", async () => {
  const { see, marks } = await lanes();
  await Promise.all([see(1, 0b11), see(1, 0b11)]);
  expect((await see(1, 0b01)).body).toEqual({ outcome: "asked" });
  expect(await marks(1)).toBe("8");
});

it("shows a ball on a closed lane at the desk", async () => {
  const { see, drivers } = await lanes();
  expect((await see(3, 1)).body).toEqual({ outcome: "not-scored" });
  expect((await drivers.list()).lanes).toMatchObject([{ lane: 3, unscored: [{ standing: [1] }] }]);
});

it("refuses what is no mask, a lane that is not there, and another site's page", async () => {
  const { see, marks } = await lanes();
  for (const mask of [1024, -1, 1.5, null, "0", undefined]) expect((await see(1, mask)).status).toBe(400);
  expect((await see(13, 0)).status).toBe(404);
  expect((await see(1, 0, { origin: "http://other.example" })).status).toBe(403);
  expect(await marks(1)).toBe("");
});

it("needs the lane's key in a house that has keys, even with the classic routes open", async () => {
  const { see, keys, marks } = await lanes({ key: DESK_KEY, open: true });
  const [one, two] = [(await keys.issue({ lane: 1 })).secret, (await keys.issue({ lane: 2 })).secret];
  expect((await see(2, 0)).status).toBe(401);
  expect((await see(2, 0, login("wrong"))).status).toBe(401);
  expect((await see(2, 0, login(one))).status).toBe(403);
  for (const lane of [1, 2]) await see(lane, 0, login(one, two));
  expect([await marks(1), await marks(2)]).toEqual(["X", "X"]);
});

it("goes on scoring a lane for as long as its own key holds, though another in the address is revoked", async () => {
  const { see, keys, marks } = await lanes({ key: DESK_KEY });
  const [one, two] = [await keys.issue({ lane: 1 }), await keys.issue({ lane: 2 })];
  await keys.revoke(one.id);
  const both = login(one.secret, two.secret);
  // This is more often than an address may send a wrong key.
  for (let post = 0; post < 60; post++) expect((await see(2, 0, both)).status).toBe(200);
  expect((await see(1, 0, both)).status).toBe(401);
  expect([await marks(1), await marks(2)]).toEqual(["", "X"]);
});
