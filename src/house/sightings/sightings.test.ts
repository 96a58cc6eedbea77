import { describe, expect, it } from "vitest";
import { aLeague, bowled, changed, corrected, given, nextStarted, opened } from "../../../test/support/given.ts";
import { MAX_UNANSWERED, MAX_UNSCORED } from "../../protocol/limits.ts";
import { markOutOfOrder } from "../desk/desk-log.ts";
import { abandonGame, bowlBall, closeLane } from "../games/play.ts";
import { undoBall } from "../games/undo.ts";
import { currentGame, gameOnLane, moveGame, openLane } from "../lanes/lanes.ts";
import { answerSighting, reportSighting } from "./commands.ts";
import { sightingLists } from "./sighting-log.ts";
import { questionOn, unscoredBalls } from "./views.ts";

const UNSURE = { sure: false, doubt: "unclear" };
const open =
  (names = ["Ann", "Ben"], more = {}) =>
  (draft) =>
    openLane(draft, 1, { players: names.map((name) => ({ name })), ...more });
const onGame =
  (command, ...args) =>
  async (draft) =>
    command(draft, await currentGame(draft, 1), ...args);

/** A house with a driver on each lane. Each ball passes 20 seconds after the one before. */
async function watched(...commands) {
  const house = await given(...commands);
  const { draft } = house;
  let thrown = 0;
  const question = async (lane = 1) => questionOn(draft, await gameOnLane(draft, lane), lane, async () => null);
  /** The ball passes now, and is reported when what this gives is called. */
  async function pass(standing, { lane = 1, ...more } = {}) {
    const game = await gameOnLane(draft, lane);
    const at = new Date(draft.now + 20_000 * ++thrown).toISOString();
    const seen = { standing, sure: true, at, basis: game && { gameId: game.id, version: game.version }, ...more };
    return async () => (await draft.attempt((own) => reportSighting(own, lane, seen))).outcome;
  }
  return {
    ...house,
    pass,
    question,
    see: async (...ball) => (await pass(...ball))(),
    async answer(answer, { lane = 1, ...more } = {}) {
      const { id } = await question(lane);
      await house.when((own) => answerSighting(own, lane, id, { answer, ...more }));
    },
    marks: async (id) =>
      (await house.game(id)).players.map(({ frames }) => frames.flatMap(({ marks }) => marks).join("")),
    unscored: async (lane = 1) => ((await unscoredBalls(draft)).get(lane) ?? []).map(({ reason }) => reason),
  };
}

const FULL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

describe("a ball that met other pins than the sheet expects", () => {
  it.each([
    ["a leave that stayed after a foul", [corrected("Ann", 1, [{ foul: true }])], [4, 7], "F"],
    ["a leave that stayed after an undo", [onGame(undoBall)], [4, 7], ""],
    ["a leave that has lost a pin", [], [7], "8"],
    ["a new rack after a miss that nobody saw", [], FULL, "8"],
  ])("is asked about, with no count offered: %s", async (_, changes, standingBefore, marks) => {
    const house = await watched(open());
    await house.see([4, 7], { standingBefore: FULL });
    await house.when(...changes);
    expect(await house.see([], { standingBefore })).toBe("asked");
    expect(await house.question()).toMatchObject({ reason: "out-of-step", ball: null });
    expect(await house.marks()).toEqual([marks, ""]);
  });

  it("is offered once the ball that nobody saw has been entered", async () => {
    const house = await watched(open());
    await house.see([4, 7], { standingBefore: FULL });
    await house.see([], { standingBefore: FULL });
    await house.when(onGame((draft, game) => bowlBall(draft, game, game.state.players[0].id, 0)));
    await house.answer("accept");
    expect(await house.marks()).toEqual(["8-", "X"]);
  });
});

describe("a sure ball", () => {
  it("is scored for whoever is up, and leaves no log of its own", async () => {
    const house = await watched(open());
    for (const standing of [[7, 10], [7], []]) expect(await house.see(standing)).toBe("scored");
    expect(await house.marks()).toEqual(["81", "X"]);
    expect(await house.draft.listed(sightingLists.all)).toEqual([]);
  });

  it("is scored from a backlog that only the lane has added to", async () => {
    const house = await watched(open());
    const backlog = [await house.pass([]), await house.pass([5]), await house.pass([])];
    for (const report of backlog) expect(await report()).toBe("scored");
    expect(await house.marks()).toEqual(["X", "9/"]);
  });

  it("is asked about if it comes from a game with the same id in another house", async () => {
    const house = await watched(open());
    const { id, version } = await house.game();
    expect(await house.see([], { basis: { gameId: id, version, startedAt: "2020-03-04T19:30:00.000Z" } })).toBe(
      "asked",
    );
    expect(await house.marks()).toEqual(["", ""]);
  });

  it("is asked about if it comes from the lane's last game", async () => {
    const house = await watched(open());
    const report = await house.pass([]);
    await house.when(onGame(abandonGame), nextStarted());
    expect(await report()).toBe("asked");
  });

  it("goes frame by frame to the bowlers of a Baker team", async () => {
    const house = await watched(open([], { players: [{ name: "Reds", baker: ["Ann", "Ben"] }] }));
    for (const standing of [[], [7, 10]]) await house.see(standing);
    await house.see([7], UNSURE);
    expect(await house.question()).toMatchObject({ turn: { frame: 2, ball: 2 } });
    await house.answer("accept");
    expect(await house.marks()).toEqual(["X81"]);
  });

  it("keeps its speed, and outlives one that no ball can have", async () => {
    const house = await watched(open(["Ann"]));
    await house.see([5], { speed: 25 });
    await house.see([], { speed: 9000 });
    expect((await house.game()).players[0].frames[0].balls.map(({ speed }) => speed)).toEqual([25, undefined]);
  });

  it("is asked about if more pins stand than before", async () => {
    const house = await watched(open());
    await house.see([7]);
    expect(await house.see([7, 10])).toBe("asked");
    expect(await house.question()).toMatchObject({ reason: "does-not-fit", ball: null });
    await expect(house.answer("accept")).rejects.toThrow("no reading that fits");
  });

  it("is asked about on a lane that is out of order", async () => {
    const house = await watched(open(), (draft) => markOutOfOrder(draft, 1));
    await house.see([]);
    expect((await house.question()).reason).toBe("out-of-order");
  });
});

describe("a ball that a person may have entered", () => {
  it.each([
    ["a ball", bowled("Ann", 1)],
    ["a foul", bowled("Ann", { foul: true })],
    ["an undo", onGame(undoBall)],
    ["a correction", corrected("Ann", 1, [6])],
    ["a skip", changed("Ann", { skipped: true })],
  ])("is asked about after %s that its driver had not heard of", async (_, change) => {
    const house = await watched(open());
    await house.see([7, 10]);
    const report = await house.pass([7]);
    await house.when(change);
    expect(await report()).toBe("asked");
    expect((await house.question()).reason).toBe("changed");
  });

  it("is scored after a change of name, or a change that its driver had heard of", async () => {
    const house = await watched(open(), bowled("Ann", 10), onGame(undoBall));
    const report = await house.pass([]);
    await house.when(changed("Ann", { name: "Anne" }));
    expect(await report()).toBe("scored");
  });

  it("is asked about after a foul that was tapped while it rolled", async () => {
    const house = await watched(open(), bowled("Ann", { foul: true }));
    expect(await house.see([5])).toBe("asked");
    await house.answer("already-entered");
    expect(await house.marks()).toEqual(["F", ""]);
  });

  it("is dropped with the rest of its backlog, and the fresh ball behind them is scored", async () => {
    const house = await watched(open());
    const backlog = [await house.pass([]), await house.pass([5])];
    await house.when(bowled("Ann", 10), bowled("Ben", 9));
    for (const report of backlog) await report();
    expect(await house.see([])).toBe("waiting");
    const { behind } = await house.question();
    expect(behind.map(({ mayBeEntered }) => mayBeEntered)).toEqual([true, false]);
    await house.answer("already-entered", { through: behind[0].id });
    expect(await house.marks()).toEqual(["X", "9/"]);
  });

  it("is not accepted for a turn that has gone", async () => {
    const house = await watched(open());
    await house.see([], UNSURE);
    const { turn } = await house.question();
    await house.when(bowled("Ann", 10));
    await expect(house.answer("accept", { turn })).rejects.toThrow("has changed");
  });

  it("is asked about if it was thrown in the game before", async () => {
    const house = await watched(open());
    const report = await house.pass([]);
    await house.when(onGame(abandonGame), nextStarted());
    expect(await report()).toBe("asked");
  });
});

describe("balls behind a question", () => {
  it("are scored in order once it is answered, as far as the next unsure one", async () => {
    const house = await watched(open());
    expect(await house.see([7], UNSURE)).toBe("asked");
    expect(await house.see([10])).toBe("waiting");
    await house.see([]);
    await house.see([5], UNSURE);
    expect(await house.marks()).toEqual(["", ""]);
    await house.answer("mend", { ball: { standing: [7, 10] } });
    expect(await house.marks()).toEqual(["81", "X"]);
    expect(await house.question()).toMatchObject({ standing: [5], turn: { frame: 2, ball: 1 } });
  });

  it.each([
    ["an empty deck after a strike", { pins: 10 }, []],
    ["any deck after a foul", { foul: true }, [7]],
  ])("are asked about if they show %s, for which no rack was set", async (_, ball, standing) => {
    const house = await watched(open());
    await house.see([7], UNSURE);
    await house.see(standing);
    await house.answer("mend", { ball });
    expect((await house.question()).reason).toBe("out-of-step");
  });

  it("are scored after an accepted strike, if the lane saw a full rack before them", async () => {
    const house = await watched(open());
    await house.see([], UNSURE);
    await house.see([], { standingBefore: FULL });
    await house.answer("accept");
    expect(await house.marks()).toEqual(["X", "X"]);
  });

  it("are shown to the desk if the game ends before them", async () => {
    const house = await watched(open([], { players: [{ name: "Ann", text: `${"9-".repeat(9)}9` }] }));
    await house.see([7], UNSURE);
    await house.see([]);
    await house.answer("accept");
    expect((await house.game()).players[0].total).toBe(90);
    expect(await house.unscored()).toEqual(["unanswered"]);
    await house.see([]);
    expect(await house.unscored()).toEqual(["unanswered", "game-over"]);
  });

  it("are shown to the desk when too many wait", async () => {
    const house = await watched(open());
    for (let count = 0; count < MAX_UNANSWERED; count++) await house.see(null);
    expect(await house.see([])).toBe("not-scored");
  });
});

describe("a question", () => {
  it.each([
    ["its lane closes", [onGame(closeLane), open()]],
    ["the next game starts", [onGame(abandonGame), nextStarted()]],
  ])("goes to the desk when %s, and holds up nobody", async (_, steps) => {
    const house = await watched(open());
    await house.see([7], UNSURE);
    await house.when(...steps);
    expect(await house.see([])).toBe("scored");
    expect(await house.marks(2)).toEqual(["X", ""]);
    expect(await house.unscored()).toEqual(["unanswered"]);
  });

  it("moves with its game, as does a ball that is reported late", async () => {
    const house = await watched(open());
    await house.see([7], UNSURE);
    const report = await house.pass([]);
    await house.when(onGame(moveGame, 5, 12));
    expect(await report()).toBe("waiting");
    expect(await house.see([])).toBe("not-scored");
    await house.answer("accept", { lane: 5 });
    await house.answer("accept", { lane: 5 });
    expect(await house.marks()).toEqual(["9/", ""]);
  });
});

it("keeps only the latest balls of a closed lane", async () => {
  const house = await watched();
  for (let count = 0; count < MAX_UNSCORED + 5; count++) await house.see([]);
  expect(await house.unscored()).toEqual(Array(MAX_UNSCORED).fill("lane-closed"));
});

describe("a league's pair", () => {
  it("does not ask because of a ball by hand on the other lane", async () => {
    const house = await watched(aLeague(), opened());
    const report = await house.pass([]);
    await house.when(bowled("Cy", 7));
    expect(await report()).toBe("scored");
  });

  it("gives each ball to its bowler when one lane's backlog comes before the other's", async () => {
    const house = await watched(aLeague(), opened());
    const backlogs = { 1: [], 2: [] };
    // Reds strike on whichever lane they are, and Blues leave the 5 twice.
    for (const [reds, blues] of [
      [1, 2],
      [2, 1],
      [1, 2],
    ]) {
      for (const _bowler of [1, 2]) backlogs[reds].push(await house.pass([], { lane: reds }));
      for (const _ball of [1, 2, 3, 4]) backlogs[blues].push(await house.pass([5], { lane: blues }));
    }
    for (const report of [...backlogs[1], ...backlogs[2]]) await report();
    expect(await house.marks()).toEqual(["XXX", "XXX", "9-9-9-", "9-9-9-"]);
  });

  it("does not give a stray ball to the bowler who comes across later", async () => {
    const house = await watched(aLeague(), opened());
    for (const _ball of [1, 2, 3]) await house.see([]);
    expect((await house.question()).reason).toBe("nobody-up");
    await house.see([], { lane: 2 });
    expect(await house.marks()).toEqual(["X", "X", "X", ""]);
  });

  it("tells the league of a game that the lanes scored", async () => {
    const house = await watched(aLeague(), opened());
    for (let up = (await house.game()).up[0]; up; up = (await house.game()).up[0])
      await house.see([], { lane: up.lane });
    expect((await house.totals()).league).toEqual(["Reds 700", "Blues 700"]);
  });
});
