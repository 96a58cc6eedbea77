import { describe, expect, it } from "vitest";
import { given } from "../../../test/support/given.ts";
import { startGame } from "../../house/games/lineup.ts";
import { afterBall } from "../../protocol/prediction.ts";
import { newMachine, step, wakeTimeOf } from "./machine.ts";
import { outlookOf, UNKNOWN } from "./outlook.ts";
import { DEFAULT_TIMING, timingFrom } from "./timing.ts";

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const NINE_STRIKES = "X X X X X X X X X";

/** A machine whose house scores each sure reading at once. */
async function laneWith({ rules = "tenpin", text = undefined, ballsPerRack = 2 } = {}) {
  const house = await given((draft) => startGame(draft, { rules, lanes: [1], players: [{ name: "Ann", text }] }));
  let machine = newMachine(DEFAULT_TIMING, ballsPerRack);
  let [now, deck] = [0, undefined];
  const lane = {
    game: await house.game(),
    signals: [],
    readings: [],
    take(input) {
      const [next, ...effects] = step(machine, input, now);
      machine = next;
      for (const effect of effects) {
        if (effect.type === "read") lane.take({ type: "reading", reading: deck });
        if (effect.type === "signal" && effect.signal !== "no-strike") lane.signals.push(effect.signal);
        if (effect.type === "sighting") lane.readings.push(effect.reading);
        if (effect.type === "sighting")
          lane.take({ type: "outlook", outlook: outlookOf(lane.game, 1, [effect.reading]) });
      }
    },
    wait(ms) {
      const until = now + ms;
      for (let at = wakeTimeOf(machine); at !== null && at <= until; at = wakeTimeOf(machine)) {
        now = Math.max(now, at);
        lane.take({ type: "time" });
      }
      now = until;
    },
    /** No timer fires meanwhile, as in a process that is stalled. */
    stall(ms) {
      now += ms;
    },
    show(game) {
      lane.game = game;
      lane.take({ type: "outlook", outlook: outlookOf(game, 1, []) });
    },
    enter: (ball, game = lane.game) => lane.show(afterBall(game, game.players[0].id, ball)),
    roll(standing, sure = true, lateMs = 0) {
      deck = { standing, sure };
      lane.take({ type: "ball", lateMs });
    },
    bowl(standing, sure = true) {
      lane.roll(standing, sure);
      lane.wait(2000);
      if (lane.readings.at(-1).sure) lane.enter({ standing });
      lane.wait(14_000);
    },
  };
  lane.show(lane.game);
  lane.wait(2000);
  return lane;
}

describe("a strike", () => {
  it("is signalled once the pins have settled", async () => {
    const lane = await laneWith();
    lane.roll([]);
    lane.wait(1999);
    expect(lane.signals).toEqual([]);
    lane.wait(1);
    expect(lane.signals).toEqual(["strike"]);
  });

  it("is signalled with no word from the house", async () => {
    const lane = await laneWith();
    lane.take({ type: "outlook", outlook: UNKNOWN });
    lane.roll([]);
    lane.wait(2000);
    expect(lane.signals).toEqual(["strike"]);
  });

  it("is not signalled for an unsure reading, whose rack is set once it is answered", async () => {
    const lane = await laneWith();
    lane.bowl([], false);
    lane.wait(60_000);
    expect(lane.signals).toEqual([]);
    lane.enter({ pins: 10 });
    lane.wait(1000);
    expect(lane.signals).toEqual(["new-rack"]);
  });

  it("gives way to a reset if it would come too late", async () => {
    const lane = await laneWith();
    lane.roll([]);
    lane.stall(2600);
    lane.wait(12_000);
    expect(lane.signals).toEqual(["new-rack"]);
  });

  it.each([
    ["no-tap-9", [10], ["strike"]],
    ["no-tap-9", [7, 10], []],
    ["no-tap-8", [7, 10], ["strike"]],
    ["tenpin", [10], []],
  ])("in %s, with %j standing, gives %j", async (rules, standing, signals) => {
    const lane = await laneWith({ rules });
    lane.bowl(standing);
    expect(lane.signals).toEqual(signals);
  });
});

describe("a reading that may have been taken after the sweep came down", () => {
  it("offers no strike for a ball that was heard of late", async () => {
    const lane = await laneWith();
    lane.roll([], true, 2400);
    lane.wait(60_000);
    expect(lane.readings).toEqual([{ standing: null, sure: false, doubt: "unclear" }]);
    expect(lane.signals).toEqual([]);
  });

  it("is asked about after a stall", async () => {
    const lane = await laneWith();
    lane.roll([7]);
    lane.stall(3000);
    lane.wait(0);
    expect(lane.readings).toEqual([{ standing: [7], sure: false, doubt: "unclear" }]);
  });
});

describe("the tenth frame", () => {
  it.each([
    ["tenpin", [[], [], [7]], ["strike", "strike", "fill-ball"]],
    ["tenpin", [[7], [], [7]], ["fill-ball"]],
    ["tenpin", [[], [7], []], ["strike"]],
    ["tenpin", [[7], [7]], []],
    ["current-frame", [[]], ["strike"]],
  ])("of %s, leaving %j, gives %j", async (rules, leaves, signals) => {
    const lane = await laneWith({ rules, text: NINE_STRIKES });
    for (const standing of leaves) lane.bowl(standing);
    expect(lane.signals).toEqual(signals);
  });
});

describe("getting back in step", () => {
  it("sets a new rack for a first ball that is taken back", async () => {
    const lane = await laneWith();
    const before = lane.game;
    lane.bowl([7, 10]);
    lane.show(before);
    lane.wait(8000);
    expect(lane.signals).toEqual(["new-rack"]);
  });

  it("leaves the pins if that ball is entered again", async () => {
    const lane = await laneWith();
    const before = lane.game;
    lane.bowl([7, 10]);
    lane.show(before);
    lane.wait(7000);
    lane.enter({ pins: 8 });
    lane.wait(60_000);
    expect(lane.signals).toEqual([]);
  });

  it("sets ten pins after a foul, to be swept after one ball", async () => {
    const lane = await laneWith();
    const before = lane.game;
    lane.bowl([7, 10]);
    lane.enter({ foul: true }, before);
    lane.wait(14_000);
    expect(lane.signals).toEqual(["new-rack", "fill-ball"]);
  });

  it("leaves the pins after a five-pin foul, which counts them", async () => {
    const lane = await laneWith({ rules: "five-pin", ballsPerRack: 3 });
    const before = lane.game;
    lane.bowl([1, 5]);
    lane.enter({ standing: [1, 5], foul: true }, before);
    lane.wait(14_000);
    expect(lane.signals).toEqual([]);
  });

  it("sets a new rack after a strike that it did not see", async () => {
    const lane = await laneWith();
    lane.enter({ pins: 10 });
    lane.wait(1000);
    expect(lane.signals).toEqual(["new-rack"]);
  });

  it("sets a new rack for a new game, and not for a closed lane", async () => {
    const lane = await laneWith();
    const fresh = { ...lane.game, id: 2 };
    lane.bowl([7, 10]);
    lane.show(null);
    lane.wait(60_000);
    expect(lane.signals).toEqual([]);
    lane.show(fresh);
    lane.wait(1000);
    expect(lane.signals).toEqual(["new-rack"]);
  });

  it("asks about a second ball whose leave a reboot took away", async () => {
    const lane = await laneWith();
    lane.bowl([7, 10]);
    lane.take({ type: "restarted" });
    lane.bowl([5]);
    expect(lane.readings[1]).toEqual({ standing: [5], sure: false, doubt: "out-of-step" });
  });

  it("asks about a third ball on a machine that sweeps after two", async () => {
    const lane = await laneWith({ rules: "candlepin" });
    for (const standing of [[7, 8, 10], [7, 10], [7]]) lane.bowl(standing);
    expect(lane.readings.map(({ sure }) => sure)).toEqual([true, true, false]);
  });

  it("asks when the sensor still sees a pin that a person has said is down", async () => {
    const lane = await laneWith();
    const before = lane.game;
    lane.bowl([7, 10]);
    lane.enter({ standing: [7] }, before);
    lane.bowl([10]);
    expect(lane.readings[1].sure).toBe(false);
  });

  it("keeps the reset button until the cycle is over", async () => {
    const lane = await laneWith();
    lane.roll([7]);
    lane.take({ type: "reset-asked" });
    lane.wait(11_999);
    expect(lane.signals).toEqual([]);
    lane.wait(1);
    expect(lane.signals).toEqual(["new-rack"]);
  });
});

describe("a trigger", () => {
  it("is locked out until the pinsetter has cycled", async () => {
    const lane = await laneWith();
    for (const pause of [20, 5000, 6979]) {
      lane.roll([7]);
      lane.wait(pause);
    }
    lane.roll([]);
    lane.wait(5000);
    expect(lane.readings).toHaveLength(1);
  });

  it("is asked about in the middle of a reset, which is then made again", async () => {
    const lane = await laneWith();
    lane.take({ type: "reset-asked" });
    lane.wait(5000);
    lane.bowl(ALL);
    expect(lane.readings[0].doubt).toBe("out-of-step");
    lane.show(lane.game);
    lane.wait(1000);
    expect(lane.signals).toEqual(["new-rack", "new-rack"]);
  });
});

it("refuses a time to settle that would make a strike late, unless there is no pinsetter to tell", () => {
  expect(() => timingFrom({ settleMs: 2301 }, true)).toThrow(/0 to 2300 ms.*too late/);
  expect(timingFrom({ settleMs: 2301 }, false).settleMs).toBe(2301);
});

it("locks a camera alone out for less time than the pins must stand before its next ball", () => {
  expect([timingFrom({}, true).cycleMs, timingFrom({}, false).cycleMs]).toEqual([10_000, 2000]);
});
