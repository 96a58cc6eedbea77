import { describe, expect, it } from "vitest";
import { VirtualClock } from "../../../test/support/virtual-clock.ts";
import { SimulatedBoard } from "../simulated/board.ts";
import { boardOn } from "./board.ts";

const CYCLE_MS = 15_000;
const BOOT_MS = 50_000;

/** A board that has been set up. `lose` is asked about each line, in either direction. */
function connected({ firmware = "main", standingLevel = 1, wiredLevel = standingLevel, beamGap = undefined } = {}) {
  const clock = new VirtualClock();
  const board = new SimulatedBoard(clock, { firmware, standingLevel: wiredLevel });
  const lane = { clock, board, machine: board.pinsetter, told: [], sent: [], lose: (_line) => false, stalledMs: 0 };
  const wire = (listener) => {
    const open = board.line.wire({ ...listener, heard: (text) => lane.lose(text.trim()) || listener.heard(text) });
    return {
      ...open,
      stalledMs: () => lane.stalledMs,
      write: (text) => lane.sent.push(text.trim()) && (lane.lose(text.trim()) || open.write(text)),
    };
  };
  const { device, pins, pinsetter } = boardOn(wire, { standingLevel, beamGap }, clock);
  device.start((happening) => lane.told.push(happening.speed ?? happening.type));
  clock.pass(10_000);
  lane.told.length = 0;
  function bowl(standing, signal = "no-strike", settleMs = 2000) {
    board.bowl(standing);
    clock.pass(settleMs);
    const reading = pins.read();
    pinsetter.signal(signal);
    clock.pass(CYCLE_MS);
    return reading;
  }
  return Object.assign(lane, { device, pins, bowl, signal: (signal) => pinsetter.signal(signal) });
}

function once(pattern) {
  let isSpent = false;
  return (line) => {
    const isLost = !isSpent && pattern.test(line);
    isSpent ||= isLost;
    return isLost;
  };
}

describe.each(["main", "waiting", "first", "kinematics"])("the %s firmware", (firmware) => {
  it("tells of one ball, and respots its leave", () => {
    const lane = connected({ firmware });
    expect(lane.bowl([7, 10])).toEqual({ standing: [7, 10], sure: true });
    expect(lane.told.slice(0, 1)).toEqual(["ball"]);
    expect(lane.machine).toMatchObject({ isIdle: true, ball: 2, standing: [7, 10] });
  });

  it("takes one strike after another", () => {
    const lane = connected({ firmware });
    for (const _strike of [1, 2]) {
      lane.bowl([], "strike");
      expect(lane.machine).toMatchObject({ isIdle: true, ball: 1, isStrikeLatched: false });
    }
  });

  it("sweeps after a fill ball", () => {
    const lane = connected({ firmware });
    lane.signal("fill-ball");
    lane.bowl([7]);
    expect(lane.machine).toMatchObject({ ball: 1, isFillArmed: false });
  });

  it("sets a new rack when the button is pressed", () => {
    const lane = connected({ firmware });
    lane.bowl([7]);
    lane.board.pressButton();
    lane.clock.pass(1000);
    for (const happening of lane.told) if (happening === "reset-asked") lane.signal("new-rack");
    lane.clock.pass(CYCLE_MS);
    expect(lane.machine).toMatchObject({ isIdle: true, ball: 1 });
    expect(lane.device.trouble()).toBeNull();
  });
});

describe("while the process is held up", () => {
  it("no speed is given", () => {
    const lane = connected({ beamGap: 1 });
    lane.stalledMs = 60;
    lane.board.bowl([7], 200);
    lane.clock.pass(1000);
    expect(lane.told).toEqual(["ball"]);
  });

  it("no pin is surely standing, since the line about its fall may be unread", () => {
    const lane = connected();
    lane.stalledMs = 2000;
    expect(lane.pins.read().sure).toBe(false);
  });
});

it("asks for the button where a board cannot be told to reset", () => {
  const lane = connected({ firmware: "first" });
  lane.signal("new-rack");
  expect(lane.device.trouble()).toMatch(/reset button/);
});

it("never writes to the spare light of a firmware that is not reset by it", () => {
  const lane = connected();
  lane.bowl([7]);
  lane.signal("new-rack");
  expect(lane.sent.filter((line) => /:9\b/.test(line))).toEqual([]);
});

describe("a strike", () => {
  it("is sent again in time if it is lost", () => {
    const lane = connected();
    lane.lose = once(/^WRITE:10:1/);
    lane.bowl([], "strike", 2300);
    expect(lane.machine.ball).toBe(1);
  });

  it("is not sent late, and the driver is told", () => {
    const lane = connected();
    lane.bowl([], "strike", 3300);
    expect(lane.sent).not.toContain("WRITE:10:1");
    expect(lane.told).toEqual(["ball", "lost-track"]);
  });

  it("does not stay latched if the machine made no use of it", () => {
    const lane = connected();
    lane.board.line.say("INPUT_CHANGE:6:0");
    lane.clock.pass(2000);
    lane.signal("strike");
    lane.clock.pass(500);
    expect(lane.machine.isStrikeLatched).toBe(true);
    lane.clock.pass(2000);
    expect(lane.machine.isStrikeLatched).toBe(false);
  });
});

describe("the pins", () => {
  it("of a full rack are never read surely if their level is set the wrong way round, and the desk is told why", () => {
    const lane = connected({ standingLevel: 1, wiredLevel: 0 });
    const readings = [];
    for (let frame = 1; frame <= 3; frame++) {
      readings.push(lane.bowl([7, 10]));
      lane.bowl([]);
      lane.pins.newRack();
    }
    expect(readings.filter(({ sure }) => sure)).toEqual([]);
    expect(lane.device.trouble()).toContain("Choose the other level");
  });

  it("are read where 0 means standing", () => {
    expect(connected({ standingLevel: 0 }).bowl([2, 8])).toEqual({ standing: [2, 8], sure: true });
  });

  it.each([
    [1500, true],
    [1920, false],
  ])("that bounce %i ms after the beam are sure: %s", (at, sure) => {
    const { board, clock, bowl } = connected();
    clock.after(at, () => board.setLevel(14, 0));
    clock.after(at + 20, () => board.setLevel(14, 1));
    expect(bowl([1])).toMatchObject({ standing: [1], sure });
  });

  it("are unsure after a damaged line", () => {
    const { board, clock, bowl } = connected();
    clock.after(500, () => board.line.say("ANGE:17:0"));
    expect(bowl([7, 8]).sure).toBe(false);
  });

  it("are unsure if one was not heard to come back", () => {
    const lane = connected();
    lane.lose = once(/^INPUT_CHANGE:19:1/);
    lane.bowl([7, 10]);
    expect(lane.bowl([10])).toMatchObject({ standing: [10], sure: false });
  });

  it("are unsure after a gap, until they move", () => {
    const lane = connected();
    lane.board.line.unplug();
    lane.board.line.plugIn();
    lane.clock.pass(3000);
    expect(lane.bowl([7, 10]).sure).toBe(false);
    expect(lane.bowl([10]).sure).toBe(true);
  });

  it("are only the first five in five-pin", () => {
    expect(connected().pins.read(5).standing).toEqual([1, 2, 3, 4, 5]);
  });
});

it.each([/^INPUT_CHANGE:6:0/, /^INPUT_CHANGE:6:1/])("tells of a ball once, though %s is lost", (line) => {
  const lane = connected();
  lane.lose = once(line);
  lane.bowl([7]);
  expect(lane.told).toEqual(["ball"]);
});

it("gives the speed of a ball that takes 200 ms over a metre", () => {
  const { board, clock, told } = connected({ beamGap: 1 });
  board.bowl([7], 200);
  clock.pass(1000);
  expect(told).toEqual(["ball", 18]);
});

describe("a board", () => {
  it.each([
    ["says", () => false],
    ["does not say", (line) => line === "READY"],
  ])("that reboots and %s READY is set up again", (_how, lose) => {
    const lane = connected();
    lane.lose = lose;
    lane.board.reboot();
    lane.clock.pass(BOOT_MS);
    expect(lane.told).toEqual(["restarted"]);
    expect(lane.bowl([7])).toEqual({ standing: [7], sure: true });
  });

  it("that says READY again has not rebooted", () => {
    const { board, clock, told } = connected();
    board.line.say("READY");
    clock.pass(5000);
    expect(told).toEqual([]);
  });

  it("is given one reset, and is not in trouble for the silence after it", () => {
    const lane = connected();
    lane.lose = once(/^ACK_PINSETTER_RESET/);
    lane.signal("new-rack");
    lane.signal("fill-ball");
    lane.clock.pass(CYCLE_MS);
    expect(lane.sent.filter((line) => line === "PINSETTER:RESET")).toHaveLength(1);
    expect(lane.machine.isFillArmed).toBe(true);
    expect(lane.told).toEqual([]);
  });

  it("is in trouble in maintenance mode, until it is switched off and on", () => {
    const { board, clock, device } = connected();
    board.pressButton(2000);
    clock.pass(60_000);
    expect(device.trouble()).toMatch(/maintenance mode/);
    board.reboot();
    clock.pass(BOOT_MS);
    expect(device.trouble()).toBeNull();
  });

  it("is in trouble when it falls silent", () => {
    const { board, clock, device } = connected();
    board.powerOff();
    clock.pass(10_000);
    expect(device.trouble()).toMatch(/does not answer/);
  });
});
