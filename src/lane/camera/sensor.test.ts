import { beforeEach, describe, expect, it, vi } from "vitest";
import { ball, cycle, FULL, framesOf, miss, still, visit } from "../../../test/support/deck-films.ts";
import { marksOf, renderDeck } from "../simulated/deck.ts";
import { DeckReader } from "./deck-reader.ts";
import { CameraSensor } from "./sensor.ts";

const LEAVE = [4, 7, 10];
const sure = (standing) => expect.objectContaining({ standing, sure: true });
const asked = (standing, doubt = expect.any(String)) => expect.objectContaining({ standing, sure: false, doubt });
const quickCycle = (before, after, restMs) => [...cycle(before, after).slice(0, -1), ...still(after, restMs)];
const quickVisit = (before, after, restMs) => [...visit(before, after).slice(0, -1), ...still(after, restMs)];

const { read } = DeckReader.prototype;
const readings = new WeakMap();

/** The films repeat their frames, so the real reader reads each scene once. It is told of new racks, and keeps none. */
beforeEach(() => {
  vi.spyOn(DeckReader.prototype, "renew").mockReturnValue(true);
  vi.spyOn(DeckReader.prototype, "read").mockImplementation(function (frames) {
    const latest = frames.at(-1);
    if (!readings.has(latest)) readings.set(latest, read.call(this, [latest]));
    return readings.get(latest);
  });
});

/** A sensor that has watched a full rack for a while. `play` gives the balls that it tells of during a film. */
function camera({ triggers = true } = {}) {
  let now = 0;
  const sensor = new CameraSensor({ rack: renderDeck(), marks: marksOf(), triggers, jpegOf: () => [], now: () => now });
  const balls = [];
  sensor.device.start(() => {
    const { picture: _, ...reading } = sensor.pins.read();
    balls.push(reading);
  });
  function play(...films) {
    for (const frame of framesOf(films.flat())) {
      now += 100;
      sensor.see(frame);
    }
    return balls.splice(0);
  }
  play(still(FULL, 3000));
  return { sensor, play, wait: (ms) => (now += ms), rackIsDue: (isDue = true) => sensor.pins.expectRack(isDue) };
}

describe("a camera over a pinsetter", () => {
  it("tells of each ball once, and of no respot or new rack", () => {
    const { play, rackIsDue } = camera();
    expect(play(ball(FULL, LEAVE), cycle(LEAVE, LEAVE))).toEqual([sure(LEAVE)]);
    expect(play(ball(LEAVE, [10]), cycle([10], FULL))).toEqual([sure([10])]);
    rackIsDue();
    expect(play(ball(FULL, []), cycle([], FULL))).toEqual([sure([])]);
  });

  it("asks once about a cycle that no ball was seen to begin, since one may have gone down the gutter", () => {
    expect(camera().play(cycle(FULL, FULL))).toEqual([asked(FULL, "no-change")]);
  });

  it("renews its reference once at each new rack", () => {
    const { play } = camera();
    const renew = vi.mocked(DeckReader.prototype.renew).mockClear();
    play(ball(FULL, LEAVE), cycle(LEAVE, LEAVE), ball(LEAVE, [10]));
    expect(renew).not.toHaveBeenCalled();
    play(cycle([10], FULL), still(FULL, 5000));
    expect(renew).toHaveBeenCalledOnce();
  });

  it.each([1200, 1800, 2400, 2700, 3000])("loses no ball that comes %i ms after the pins came to rest", (ms) => {
    const { play, rackIsDue } = camera();
    const dead = { wood: [{ x: 8, z: 26, angle: 2 }] };
    const balls = play(ball(FULL, LEAVE), still(LEAVE, ms - 1000, dead), ball(LEAVE, [10]));
    rackIsDue();
    balls.push(...play(quickCycle([10], FULL, ms), ball(FULL, []), quickCycle([], FULL, ms)));
    expect(balls).toMatchObject([
      { standing: LEAVE, standingBefore: FULL, sure: true },
      { standing: [10], standingBefore: LEAVE },
      { standing: [], standingBefore: FULL },
    ]);
  });

  it("asks about a quick miss, for which the pinsetter cycles again", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, []));
    rackIsDue();
    expect(play(quickCycle([], FULL, 1200), miss(FULL), cycle(FULL, FULL))).toEqual([asked(FULL, "no-change")]);
  });

  it("tells of a ball at old pins that it has put back when a rack was due", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, LEAVE));
    rackIsDue();
    expect(play(cycle(LEAVE, LEAVE), ball(LEAVE, [10]))).toMatchObject([{ standingBefore: LEAVE }]);
  });

  it("asks about motion after which the same pins stand", () => {
    expect(camera().play(miss(FULL), cycle(FULL, FULL))).toEqual([asked(FULL, "no-change")]);
  });

  it("asks about a ball whose pins were hidden before they settled", () => {
    const cutShort = ball(FULL, LEAVE).slice(0, -1);
    expect(camera().play(cutShort, still(LEAVE, 2000, { sweep: 0, table: 6 }), still(LEAVE, 4000))).toEqual([
      asked(LEAVE),
    ]);
  });

  it("says which pins each ball met", () => {
    const { play } = camera();
    const balls = play(ball(FULL, LEAVE), still(LEAVE, 3000), ball(LEAVE, [10]), still(FULL, 4000), ball(FULL, []));
    expect(balls.map(({ standingBefore }) => standingBefore)).toEqual([FULL, LEAVE, FULL]);
  });
});

describe("a camera over pins that are set by hand", () => {
  it("tells of a second ball, whether or not the dead wood was cleared", () => {
    const { play } = camera();
    expect(play(ball(FULL, LEAVE), visit(LEAVE, LEAVE), ball(LEAVE, [7, 10]))).toEqual([sure(LEAVE), sure([7, 10])]);
    const dead = { wood: [{ x: 8, z: 26, angle: 2 }] };
    expect(play(still([7, 10], 3000, dead), ball([7, 10], []))).toEqual([sure([])]);
  });

  it("takes the clearing and the setting of a rack for no ball, however slowly they are done", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, LEAVE), still(LEAVE, 3000));
    rackIsDue();
    const oneByOne = [[4, 7], [4], [], [7], [7, 8], [7, 8, 9, 10]].flatMap((standing) => still(standing, 4000));
    expect(play(oneByOne, visit([7, 8, 9, 10], FULL))).toEqual([]);
    expect(play(ball(FULL, [5]))).toEqual([sure([5])]);
  });

  it.each([1200, 1800, 2400, 2700])("asks about a miss %i ms after the setter has left, and scores the spare", (ms) => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, []));
    rackIsDue();
    expect(play(quickVisit([], FULL, ms), miss(FULL))).toEqual([asked(FULL, "no-change")]);
    expect(play(still(FULL, 3000), ball(FULL, []))).toEqual([sure([])]);
  });

  it("asks about a quick miss after the dead wood was cleared", () => {
    const { play } = camera();
    play(ball(FULL, LEAVE));
    expect(play(quickVisit(LEAVE, LEAVE, 1500), miss(LEAVE))).toEqual([asked(LEAVE, "no-change")]);
  });

  it("takes a setter who comes back for no ball", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, []));
    rackIsDue();
    expect(play(quickVisit([], FULL, 1500), visit(FULL, FULL))).toEqual([]);
  });

  it.each([[LEAVE], [[]]])("takes dead wood that rolls on after a ball that left %j for no second ball", (left) => {
    const rolling = [10, 12, 14].flatMap((x) => still(left, 100, { wood: [{ x, z: 26, angle: x }] }));
    const { play } = camera();
    play(ball(FULL, left), still(left, 500, { wood: [{ x: 8, z: 26, angle: 2 }] }));
    expect(play(rolling, still(left, 4000))).toEqual([]);
  });

  it("tells of a ball at a rack that was set a pin short", () => {
    const { play, rackIsDue } = camera();
    const nine = FULL.slice(0, 9);
    play(ball(FULL, []));
    rackIsDue();
    expect(play(visit([], nine), ball(nine, []))).toMatchObject([{ standingBefore: nine }]);
  });

  it("asks about pins of a new rack that fell behind a person", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, []));
    rackIsDue();
    expect(play(visit([], FULL), visit(FULL, LEAVE))).toEqual([asked(LEAVE, "blocked")]);
  });

  it("takes a person at a full rack for no ball", () => {
    expect(camera().play(visit(FULL, FULL))).toEqual([]);
  });
});

describe("a camera whose sheet is changed", () => {
  /** A first ball has left some pins, and is then marked as a foul or taken back. */
  function afterFoul() {
    const { play, rackIsDue } = camera();
    play(ball(FULL, LEAVE));
    rackIsDue(false);
    play(still(LEAVE, 4000));
    rackIsDue();
    return play;
  }

  it("asks about a miss at the pins that a foul left", () => {
    expect(afterFoul()(miss(LEAVE), cycle(LEAVE, FULL))).toEqual([asked(LEAVE, "no-change")]);
  });

  it("asks about a quick ball at the pins that were put back after a foul", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, LEAVE));
    rackIsDue(false);
    rackIsDue();
    expect(play(quickCycle(LEAVE, LEAVE, 1800), ball(LEAVE, [10]), cycle([10], FULL))).toEqual([asked([10])]);
  });

  it("takes a rack that is set by hand after a foul for no ball", () => {
    expect(afterFoul()(visit(LEAVE, []), visit([], FULL), ball(FULL, [5]))).toEqual([sure([5])]);
  });

  it("tells of a ball at the pins that a foul left, which were not a full rack", () => {
    expect(afterFoul()(ball(LEAVE, [10]))).toMatchObject([{ standing: [10], standingBefore: LEAVE }]);
  });

  it("is sure of a ball at a pin that was put back after an undo", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, [10]), still([10], 4000), ball([10], []));
    rackIsDue(false);
    expect(play(visit([], [10]), ball([10], []))).toEqual([sure([])]);
  });

  it("tells of a second ball once a false one has been taken back", () => {
    const { play, rackIsDue } = camera();
    play(ball(FULL, LEAVE), still(LEAVE, 4000), ball(LEAVE, [7, 10]));
    rackIsDue();
    play(still([7, 10], 4000));
    rackIsDue(false);
    expect(play(ball([7, 10], [10]))).toEqual([sure([10])]);
  });
});

describe("a camera under lights that change", () => {
  const lit = (ms, ...lights) => lights.flatMap((light) => still(FULL, ms, { light }));
  const flicker = Array(10)
    .fill([
      [1, 1, 1],
      [0.7, 0.7, 0.7],
    ])
    .flat();

  it.each([
    ["flicker", lit(100, ...flicker)],
    ["colours", lit(1500, [1, 0.2, 0.2], [0.2, 1, 0.2], [0.2, 0.2, 1], [0.6, 0.1, 1])],
    ["a blink", lit(300, [0, 0, 0])],
    ["a night", lit(9000, [0, 0, 0])],
    ["a lamp at one side", still(FULL, 2000, { uneven: 0.6 })],
  ])("takes %s for no ball", (_, film) => {
    expect(camera().play(film, still(FULL, 4000))).toEqual([]);
  });

  it("sees a ball through flicker", () => {
    const after = flicker.flatMap((light) => still(LEAVE, 100, { light }));
    expect(camera().play(lit(100, ...flicker), ball(FULL, LEAVE).slice(0, -1), after)).toEqual([sure(LEAVE)]);
  });
});

describe("a camera beside a beam", () => {
  it("tells of no ball, and reads the pins when it is asked", () => {
    const { sensor, play } = camera({ triggers: false });
    expect(play(ball(FULL, LEAVE))).toEqual([]);
    expect(sensor.pins.read()).toMatchObject(sure(LEAVE));
    expect(sensor.device.trouble()).toBeNull();
  });

  it("reads nothing from frames that have stopped", () => {
    const { sensor, wait } = camera({ triggers: false });
    wait(2500);
    expect(sensor.pins.read()).toEqual(asked(null, "no-sensor"));
    expect(sensor.device.trouble()).toMatch(/no picture/);
  });

  it("reads nothing from a frame that may be older than the ball", () => {
    const { sensor, wait } = camera({ triggers: false });
    wait(1900);
    expect(sensor.pins.read()).toEqual(asked(null, "no-sensor"));
  });

  it("is sure of a strike, and not of a deck that was bare before the ball came", () => {
    const { sensor, play } = camera({ triggers: false });
    play(still([], 2300));
    expect(sensor.pins.read()).toMatchObject(sure([]));
    play(still([], 2000));
    expect(sensor.pins.read()).toMatchObject(asked([], "out-of-step"));
  });

  it("reads nothing for a game with another number of pins", () => {
    const { sensor } = camera({ triggers: false });
    expect(sensor.pins.read(5)).toMatchObject(asked(null));
    expect(sensor.device.trouble()).toMatch(/10 pins marked/);
  });

  it("reads nothing from a frozen picture", () => {
    const { sensor, play } = camera({ triggers: false });
    play(still(FULL, 31_000, { isFrozen: true }));
    expect(sensor.pins.read()).toEqual(asked(null, "no-sensor"));
    expect(sensor.device.trouble()).toMatch(/frozen/);
  });

  it("reads frames that are larger than the picture of the rack, and refuses another shape", () => {
    const { sensor, play } = camera({ triggers: false });
    play(still(LEAVE, 500, { width: 640, height: 360 }));
    expect(sensor.pins.read()).toMatchObject(sure(LEAVE));
    play(still(LEAVE, 100, { height: 240 }));
    expect(sensor.device.trouble()).toMatch(/changed its size/);
  });
});

it("asks about pins that fell while no frames came", () => {
  const { play, wait } = camera();
  wait(10_000);
  expect(play(still(LEAVE, 3000))).toEqual([asked(LEAVE)]);
});
