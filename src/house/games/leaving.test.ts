import { describe, expect, it } from "vitest";
import {
  aLeague,
  bowledOut,
  changed,
  corrected,
  entered,
  given,
  nextStarted,
  onLine,
  opened,
} from "../../../test/support/given.ts";
import { openLane } from "../lanes/lanes.ts";
import { leaveGame, rejoinGame } from "./leaving.ts";

const party =
  (...players) =>
  (draft) =>
    openLane(draft, 1, { players });
const annAndBen = party({ name: "Ann" }, { name: "Ben" });
const left = (name) => onLine(name, leaveGame);
const SEVEN_FRAMES = "9- 9- 9- 9- 9- X X";
const namesIn = ({ players }) => players.map(({ name }) => name);

describe("a bowler who leaves", () => {
  it("keeps every pin and bonus, and is not in the next game", async () => {
    const house = await given(annAndBen, entered("Ann", SEVEN_FRAMES), left("Ann"), bowledOut(), nextStarted());
    const { status, players } = await house.game();
    expect(status).toBe("finished");
    expect(players[0]).toMatchObject({ total: 75, complete: true, blind: null, left: { ballsForgone: 6 } });
    expect(namesIn(await house.game(2))).toEqual(["Ben"]);
  });

  it("can go after their last ball, and then forgoes none", async () => {
    const house = await given(annAndBen, bowledOut(), left("Ben"), nextStarted());
    expect((await house.game()).players[1]).toMatchObject({ total: 90, left: { ballsForgone: 0 } });
    expect(namesIn(await house.game(2))).toEqual(["Ann"]);
  });

  it("comes back to the ball at which they stopped", async () => {
    const house = await given(annAndBen, entered("Ann", "X 7"), left("Ann"), left("Ann"), onLine("Ann", rejoinGame));
    expect((await house.game()).players[0]).toMatchObject({ left: null, next: { frame: 2, ball: 2 } });
  });

  it("leaves no next game if they were the last", async () => {
    const house = await given(annAndBen, left("Ann"), left("Ben"));
    await expect(house.when(nextStarted())).rejects.toThrow("Nobody is left");
  });

  it("has the same score on the lane and in the league, and is absent from the match's next game", async () => {
    const night = [aLeague({ gamesPerNight: 2 }), opened(), entered("Ann", SEVEN_FRAMES)];
    const house = await given(...night, left("Ann"), left("Cy"), bowledOut(), nextStarted());
    const { lane, league } = await house.totals();
    expect(lane).toEqual(league);
    const kinds = async (id) => (await house.game(id)).players.map(({ blind }) => blind?.kind);
    expect(await kinds(1)).toEqual(["injured", undefined, "absent", undefined]);
    expect(await kinds(2)).toEqual(["absent", undefined, "absent", undefined]);
  });

  it("keeps a game left within the tenth frame for the team, and out of the league's average", async () => {
    const house = await given(aLeague(), opened(), entered("Ann", `${"9- ".repeat(9)}X`), left("Ann"), bowledOut());
    const totals = ["Reds 281", "Blues 280"];
    expect(await house.totals()).toEqual({ lane: totals, league: totals });
    const { bowlers } = (await house.sheet()).sheet;
    expect(Object.fromEntries(bowlers.map(({ name, games }) => [name, games]))).toEqual({
      Ann: 0,
      Ben: 1,
      Cy: 1,
      Dee: 1,
    });
  });
});

it("remembers only the names that it is asked to, and each once", async () => {
  const house = await given(party({ name: "Ann", remember: true }, { name: "Ben" }, { name: "ann", remember: true }));
  const bowlers = async () => (await house.game()).players.map(({ name, bowlerId }) => `${name} ${bowlerId}`);
  expect(await bowlers()).toEqual(["Ann 1", "Ben null", "Ann 1"]);
  await house.when(changed("Ben", { remember: true }));
  expect(await bowlers()).toEqual(["Ann 1", "Ben 2", "Ann 1"]);
});

it("asks for the fill ball when a tenth is corrected in a game that has left its lane", async () => {
  const house = await given(annAndBen, bowledOut(), nextStarted());
  await expect(house.when(corrected("Ann", 10, [9, 1]))).rejects.toThrow("fill ball");
  await house.when(corrected("Ann", 10, [9, 1, 5]));
  expect(await house.game()).toMatchObject({ status: "finished", players: [{ total: 96 }, {}] });
});
