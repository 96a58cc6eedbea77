import { spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { boardAt, boardOn } from "../src/lane/board/board.ts";
import { realClock } from "../src/lane/driver/clock.ts";
import { Driver, startDriver } from "../src/lane/driver/driver.ts";
import { SimulatedBoard } from "../src/lane/simulated/board.ts";
import { DESK_KEY, house, lineup, marksOf } from "./support/house.ts";
import { memoryOutbox } from "./support/memory-outbox.ts";
import { plugIn } from "./support/plugged-board.ts";
import { proxyTo } from "./support/proxy.ts";
import { scratch } from "./support/scratch.ts";
import { VirtualClock } from "./support/virtual-clock.ts";

const SOON = { timeout: 20_000, interval: 20 };
const hasSocat = Boolean(process.env.CI) || spawnSync("socat", ["-V"]).status === 0;

function drive(options) {
  const notes = [];
  const onNote = (sentence) => notes.push(sentence);
  const timing = { settleMs: 0, cycleMs: 0 };
  const driver = startDriver({ lane: 1, WebSocket, outbox: memoryOutbox(), timing, onNote, ...options });
  onTestFinished(() => driver.stop());
  return { notes, trouble: () => driver.trouble(), stop: () => driver.stop() };
}

/** Hardware that sees whatever it is given. */
function sensor() {
  let [tell, sight] = [undefined, undefined];
  const start = (listener) => {
    tell = listener;
    return () => undefined;
  };
  return {
    devices: [{ kind: "program", start, trouble: () => null }],
    pins: { read: () => sight },
    see(standing, more = {}) {
      sight = { standing, sure: true, ...more };
      tell({ type: "ball" });
    },
  };
}

/** A WebSocket that says when the driver has heard of its lane. */
function heardOfLane() {
  const lanes = new EventEmitter();
  class Socket extends WebSocket {
    constructor(...args) {
      super(...args);
      this.on("message", (data) => lanes.emit(JSON.parse(data).type));
    }
  }
  return { Socket, heard: once(lanes, "lane") };
}

async function openLane(options = {}) {
  const pinfall = await house(options);
  await pinfall.lanes.open(1, lineup("Ann"));
  return { ...pinfall, marks: async () => marksOf((await pinfall.lanes.get(1)).game)[0] };
}

describe("a driver", () => {
  it("tells the desk that it works", async () => {
    const { url, sightings } = await openLane();
    drive({ url, hardware: sensor() });
    const health = async () => (await sightings.lane(1)).driver;
    await expect.poll(health, SOON).toMatchObject({ status: "working", devices: [{ kind: "program" }] });
  });

  it("keeps its balls through a restart, and doubles none whose answer was lost", async () => {
    const { url, marks } = await openLane();
    const proxy = await proxyTo(url);
    const [hardware, outbox, { Socket, heard }] = [sensor(), memoryOutbox(), heardOfLane()];
    const first = drive({ url: proxy.url, hardware, outbox, WebSocket: Socket });
    await heard;
    proxy.loseAnswersTo("/sightings");
    for (const standing of [[7, 10], [7], []]) hardware.see(standing);
    await expect.poll(marks, SOON).toBe("8");
    await first.stop();
    expect(outbox.kept.size).toBe(3);

    drive({ url, hardware, outbox });
    await expect.poll(() => outbox.kept.size, SOON).toBe(0);
    expect(await marks()).toBe("81 X");
  });

  it("scores on, and says so, if its outbox cannot be written", async () => {
    const { url, marks } = await openLane();
    const [hardware, { Socket, heard }] = [sensor(), heardOfLane()];
    const outbox = { ...memoryOutbox(), add: () => Promise.reject(new Error("the disk is full")) };
    const { notes } = drive({ url, hardware, outbox, WebSocket: Socket });
    await heard;
    hardware.see([], { picture: () => Promise.reject(new Error("no picture")) });
    await expect.poll(marks, SOON).toBe("X");
    expect(notes).toContain("A ball could not be stored, and is held only in memory: the disk is full");
  });

  it("tells its camera whether a rack is due, after each ball and each undo", async () => {
    const { url, games, marks } = await openLane();
    const [hardware, { Socket, heard }] = [sensor(), heardOfLane()];
    const expectRack = vi.fn();
    drive({ url, hardware: { ...hardware, pins: { expectRack, ...hardware.pins } }, WebSocket: Socket });
    const isRackDue = () => expectRack.mock.lastCall[0];
    await heard;
    hardware.see([7, 10]);
    expect(isRackDue()).toBe(false);
    hardware.see([7]);
    expect(isRackDue()).toBe(true);

    await expect.poll(marks, SOON).toBe("81");
    await games.undo(1);
    await expect.poll(isRackDue, SOON).toBe(false);
  });

  it("keeps a ball whose pins are still falling when it is stopped", async () => {
    const { url } = await openLane();
    const [hardware, outbox] = [sensor(), memoryOutbox()];
    const { stop } = drive({ url, hardware, outbox, timing: { settleMs: 5000 } });
    hardware.see([]);
    await stop();
    expect(await outbox.load()).toMatchObject([{ sighting: { standing: null, sure: false } }]);
  });

  it("says what is wrong with its key or its lane, and keeps its balls", async () => {
    const { url, keys } = await openLane({ key: DESK_KEY });
    const { secret: key } = await keys.issue({ lane: 2 });
    const [hardware, outbox] = [sensor(), memoryOutbox()];
    await expect.poll(drive({ url, hardware: sensor() }).trouble, SOON).toMatch(/needs lane 1's key/);
    await expect.poll(drive({ url, hardware: sensor(), key: DESK_KEY, lane: 99 }).trouble, SOON).toMatch(/no lane 99/i);
    const otherLanes = drive({ url, hardware, outbox, key });
    hardware.see([]);
    await expect.poll(otherLanes.trouble, SOON).toMatch(/for lane 2 only/);
    expect(outbox.kept.size).toBe(1);
  });
});

describe("a driver with a board, and a camera that is sure of whatever stands", () => {
  async function lane() {
    const [clock, outbox] = [new VirtualClock(), memoryOutbox()];
    const board = new SimulatedBoard(clock);
    const { device, pinsetter } = boardOn(board.line.wire, { beamGap: 2 }, clock);
    const never = () => new Promise(() => undefined);
    const away = { sight: never, report: never, follow: () => () => undefined };
    const pins = { read: () => ({ standing: board.pinsetter.standing, sure: true }) };
    const driver = new Driver({ lane: 1, outbox, hardware: { devices: [device], pins, pinsetter } }, away, clock);
    await clock.run(10_000);
    async function bowl(standing) {
      board.bowl(standing, 300);
      await clock.run(6000);
      await driver.stop();
      return (await outbox.load()).map(({ sighting }) => sighting);
    }
    return { clock, machine: board.pinsetter, bowl };
  }

  it("gives a ball its speed", async () => {
    expect(await (await lane()).bowl([])).toMatchObject([{ standing: [], sure: true, speed: 24 }]);
  });

  it("takes no swept deck for a strike when the beam was heard late, behind the lines that a reset prints", async () => {
    const { clock, machine, bowl } = await lane();
    machine.ball = 2;
    machine.askForReset();
    await clock.run(300);
    expect(await bowl([7, 10])).toMatchObject([{ standing: null, sure: false }]);
    expect(machine.isStrikeLatched).toBe(false);
  });
});

function simulatedBoard() {
  const board = new SimulatedBoard(realClock, { standingLevel: 0 });
  onTestFinished(() => board.powerOff());
  return board;
}

describe.runIf(hasSocat)("a board on a pseudo-terminal", { timeout: 60_000 }, () => {
  async function laneWithBoard(path) {
    const pinfall = await openLane();
    const { device, pins, pinsetter } = boardAt({ path, standingLevel: 0 });
    const { Socket, heard } = heardOfLane();
    drive({
      url: pinfall.url,
      hardware: { devices: [device], pins, pinsetter },
      timing: { settleMs: 1200 },
      WebSocket: Socket,
    });
    await heard;
    return { ...pinfall, trouble: () => device.trouble() };
  }

  // A machine that stalls this test for over a second makes the driver ask, and rightly so.
  it("scores a strike, and tells the pinsetter", { retry: 2 }, async () => {
    const [path, board] = [scratch("board"), simulatedBoard()];
    await plugIn(board, path);
    const { marks, trouble } = await laneWithBoard(path);
    await expect.poll(trouble, SOON).toBeNull();
    board.bowl([]);
    await expect.poll(() => board.pinsetter.isStrikeLatched, SOON).toBe(true);
    await expect.poll(marks, SOON).toBe("X");
  });

  it("asks about a ball whose lines waited while its own process stood still", async () => {
    const [path, board] = [scratch("board"), simulatedBoard()];
    await plugIn(board, path);
    const { sightings, trouble } = await laneWithBoard(path);
    await expect.poll(trouble, SOON).toBeNull();
    board.bowl([]);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
    await expect.poll(async () => (await sightings.lane(1)).question?.reason, SOON).toBe("unsure");
  });

  it("is waited for, missed when it is unplugged, and set up again when it is back", async () => {
    const [path, board] = [scratch("board"), simulatedBoard()];
    const { trouble } = await laneWithBoard(path);
    await expect.poll(trouble, SOON).toMatch(/There is no board at/);
    const unplug = await plugIn(board, path);
    await expect.poll(trouble, SOON).toBeNull();
    await unplug();
    await expect.poll(trouble, SOON).toMatch(/unplugged|There is no board at/);
    await plugIn(board, path);
    await expect.poll(trouble, SOON).toBeNull();
    // It may have cycled unseen meanwhile, so it is reset.
    await expect.poll(() => board.pinsetter.isIdle, SOON).toBe(false);
  });
});
