import { expect, it } from "vitest";
import { ballFor } from "../src/web/console/changes.ts";
import { Outbox } from "../src/web/console/outbox.ts";
import { DESK_KEY, house, lineup, marksOf, refusal } from "./support/house.ts";

const eventually = (read) => expect.poll(read, { timeout: 10_000 });

/** Lane 1's outbox, with its own key, behind a network that is `down`, `deaf` to replies, or `up`. */
async function laneOne() {
  const server = await house({ key: DESK_KEY });
  const game = await server.lanes.open(1, lineup("Ann", "Ben"));
  const own = server.as((await server.keys.issue({ lane: 1 })).secret).games;
  const network = { state: "down" };
  const through =
    (call) =>
    async (...args) => {
      const { state } = network;
      const reply = state === "down" ? undefined : await call(...args);
      if (state !== "up") throw new TypeError("Failed to fetch");
      return reply;
    };
  const games = {
    get: through(own.get),
    bowl: through(own.bowl),
    correct: through(own.correct),
    takeBack: through(own.takeBack),
  };
  const outbox = new Outbox(1, () => ({ games }), { changed() {}, delivered() {} });
  function bowl(...counts) {
    for (const pins of counts) outbox.add(game, (shown) => ballFor(shown, shown.up[0].playerId, { pins }));
  }
  const marks = () => eventually(async () => marksOf(await server.games.get(1)));
  return { ...server, own, network, outbox, bowl, marks };
}

it.each(["down", "deaf"])("the first waiting ball is undone when the network was %s", async (state) => {
  const { network, outbox, bowl, marks } = await laneOne();
  network.state = state;
  bowl(3);
  await eventually(() => outbox.delayed).toBe(true);
  outbox.takeBack();
  bowl(8, 1);
  network.state = "up";
  await eventually(() => outbox.sorted).toBeUndefined();
  await marks().toEqual(["81", ""]);
});

it("a ball that is undone on its way leaves nothing for the next undo to bring back", async () => {
  const { games, network, outbox, bowl, marks } = await laneOne();
  network.state = "deaf";
  bowl(3);
  await marks().toEqual(["3", ""]);
  outbox.takeBack();
  network.state = "up";
  await eventually(() => outbox.sorted).toBeUndefined();
  await marks().toEqual(["", ""]);
  expect((await games.get(1)).undoable).toEqual([]);
});

it("a true conflict holds up only its own bowler's balls", async () => {
  const { games, network, outbox, bowl, marks } = await laneOne();
  bowl(9, 0, 10, 4);
  await games.bowl(1, { pins: 8 });
  network.state = "up";
  await marks().toEqual(["8", "X"]);
  await eventually(() => outbox.changes.length).toBe(3);
  expect(outbox.sorted.held).toMatchObject([{ why: "differs", change: { name: "Ann", frame: 1 } }]);
});

it("the balls of a bowler who was removed go to nobody else", async () => {
  const { games, network, outbox, bowl, marks } = await laneOne();
  bowl(10, 7);
  await games.removePlayer(1, 1);
  network.state = "up";
  await marks().toEqual(["7"]);
  expect(outbox.sorted.held).toMatchObject([{ change: { refusal: "Ann is no longer in this game." } }]);
});

it("a lane's key hands in the balls of a game that was moved, and can do no more to it", async () => {
  const { games, own, network, bowl, marks } = await laneOne();
  bowl(10, 7);
  await games.move(1, 5);
  network.state = "up";
  await marks().toEqual(["X", "7"]);
  for (const ifMatch of [undefined, "*"])
    expect(await refusal(own.bowl(1, { pins: 1 }, { ifMatch }))).toBe("403 other-lane");
  const { etag } = await games.get(1);
  expect(await refusal(own.removePlayer(1, 1, { ifMatch: etag }))).toBe("403 other-lane");
});
