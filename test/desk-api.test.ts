import { expect, it } from "vitest";
import { stoppedClock } from "./support/clock.ts";
import { DESK_KEY, house, lineup, refusal, screen } from "./support/house.ts";

const WHOLE_GAME = "X X X X X X X X X XXX";

it("keeps the waiting list and the length of a visit to the desk", async () => {
  const { waiting, keys, as, url } = await house({ key: DESK_KEY });
  const [anybody, lane] = [as(), as((await keys.issue({ lane: 1 })).secret)];
  const lobby = await screen(url, "?list=floor");
  await expect.poll(() => lobby.messages).toEqual([{ type: "list", list: "floor" }]);
  await waiting.add({ name: "Okafor", size: 4 });
  await expect.poll(() => lobby.messages.filter(({ type }) => type === "list")).toHaveLength(2);

  const forbidden = [
    lane.waiting.list(),
    lane.desk.usage(),
    lane.lanes.open(1, { ...lineup("A"), visit: { games: 9 } }),
  ];
  expect(await Promise.all(forbidden.map(refusal))).toEqual(Array(3).fill("403 desk-only"));
  expect(await refusal(anybody.waiting.list())).toBe("401 key-required");
  expect((await anybody.waiting.lobby()).parties).toEqual([]);
  await waiting.showInLobby("numbers");
  expect((await anybody.waiting.lobby()).parties).toMatchObject([{ id: 1, name: null, size: 4, lane: 1 }]);
  await waiting.showInLobby("names");
  expect((await anybody.waiting.lobby()).parties).toMatchObject([{ name: "Okafor" }]);
});

it("reports games and hours on each lane that a game was on, without the long pauses", async () => {
  const { lanes, games, desk, url } = await house();
  const { pass } = stoppedClock(new Date(2026, 2, 4, 18));

  await lanes.open(1, { ...lineup("Ann", "Ben", "Cy"), visit: { minutes: 60 } });
  await lanes.bowl(1, { pins: 10 });
  pass(15);
  await games.move(1, 2);
  pass(30);
  await lanes.bowl(2, { pins: 10 });
  pass(24 * 60);
  await lanes.close(2);
  await lanes.open(2, { players: [{ name: "Dee", text: WHOLE_GAME }] });
  await games.start({ players: [{ name: "Eli", text: WHOLE_GAME }] });

  expect((await (await fetch(`${url}/api/v1/usage.csv`)).text()).split("\n")).toEqual([
    "date,lane,kind,games,hours",
    "2026-03-04,1,minutes,0,0.25",
    "2026-03-04,2,minutes,2,0.5",
    "2026-03-05,2,open,1,0",
    "",
  ]);
  expect((await desk.usage({ from: "2026-03-05" })).rows).toHaveLength(1);
  expect(await refusal(desk.usage({ from: "2026-03-06" }))).toBe("422 invalid-dates");
  expect(await refusal(desk.usage({ from: "2020-01-01" }))).toBe("422 invalid-dates");
});

it("finds a game by part of a name, and under any lane that it was on", async () => {
  const { lanes, games, bowlers } = await house();
  await bowlers.register({ name: "Ann Lee" });
  await lanes.open(1, { players: [{ bowlerId: 1, handicap: 20 }] });
  await lanes.open(2, lineup("José Annan"));
  await games.move(2, 3);
  await bowlers.rename(1, { name: "Ann Park" });
  const found = async (filter) => (await games.list(filter)).games.map(({ id }) => id);

  const byName = ["ANN", "jose", "par", "zed"].map((name) => found({ name }));
  expect(await Promise.all(byName)).toEqual([[2, 1], [2], [1], []]);
  expect([await found({ lane: 2 }), await found({ lane: 3, name: "an" })]).toEqual([[2], [2]]);
  expect((await games.list({ name: "NN", limit: 1 })).next).toBe(2);
  expect((await games.list({ name: "ann", limit: 1 })).next).toBe(2);
  expect(await games.list({ name: "ann", after: 2 })).toMatchObject({ games: [{ players: [{ handicap: 20 }] }] });
});

it("says what is wrong with a form in words that name no schema", async () => {
  const { lanes, games, waiting } = await house();
  const refused = [
    lanes.open(1, { players: [{ name: "Ann" }, { name: "Ben", handicap: 900 }] }),
    lanes.open(1, { players: [] }),
    waiting.add({ name: " ", size: 2 }),
    games.list({ lane: 1.5 }),
    games.get(0),
  ];
  expect(await Promise.all(refused.map((call) => call.catch(({ advice }) => advice)))).toEqual([
    "The handicap of player 2 must be 450 or less.",
    "The players must number at least 1.",
    "The name cannot be blank.",
    "The lane must be a whole number.",
    "Nothing is at this address.",
  ]);
});
