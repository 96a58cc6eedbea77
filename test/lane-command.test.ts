import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { encodeJpeg } from "../src/lane/pictures/pictures.ts";
import { marksOf as pinMarks, renderDeck } from "../src/lane/simulated/deck.ts";
import { createClient } from "../src/protocol/index.ts";
import { DESK_KEY, house, lineup, marksOf } from "./support/house.ts";
import { pluggedBoard } from "./support/plugged-board.ts";
import { BIN, pinfall, serve } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

const until = (look) => expect.poll(look, { timeout: 60_000, interval: 100 });
const marksOn = async ({ lanes }) => marksOf((await lanes.get(1)).game)[0];
const healthOn = async ({ sightings }) => (await sightings.lane(1)).driver?.status;

/** A driver that a busy machine holds up must ask, so the bowler is ready to answer. It may never score anything else. */
async function marksAfter(pinfall, standing) {
  const { question } = await pinfall.sightings.lane(1);
  if (question) await pinfall.sightings.answer(1, question.id, { answer: "mend", ball: { standing } });
  return marksOn(pinfall);
}

function driver(words, env) {
  const child = spawn(process.execPath, [BIN, "lane", "1", ...words], { env: { ...process.env, ...env } });
  const exited = once(child, "close").then(([status]) => status);
  const stop = (signal) => child.kill(signal) && exited;
  onTestFinished(() => stop("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  return { stop, exited, output: () => output };
}

/** A snapshot address that shows the board's deck. */
async function cameraOver({ pinsetter }) {
  const takes = new Map();
  let count = 0;
  function snapshot() {
    const scene = { standing: pinsetter.standing, seed: 1 + (count++ % 2) };
    const key = JSON.stringify(scene);
    if (!takes.has(key)) takes.set(key, encodeJpeg(renderDeck(scene)));
    return takes.get(key);
  }
  const server = createServer((_, reply) => reply.end(snapshot())).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return `http://ann:hunter2@127.0.0.1:${server.address().port}/snapshot`;
}

it.each([
  ["--board b --standing-level 1", "--server"],
  ["--server http://127.0.0.1:1", "needs a board, a camera or both"],
  ["--server http://127.0.0.1:1 --board b", "where the pins come from"],
  ["--server http://127.0.0.1:1 --board b --standing-level 1 --settle-ms 2600", "too late"],
  ["--server http://a:hunter2@127.0.0.1:1 --board b --standing-level 1", "with no key in it"],
  ["--server http://127.0.0.1:1/api/v1 --board b --standing-level 1", "with no /api/v1 or page after it"],
  ["--server http://127.0.0.1:1 --key “hunter2” --board b --standing-level 1", "without quotation marks"],
  ["--server http://127.0.0.1:1 --camera http://a:hunter2#@127.0.0.1:1/", "write / as %2F"],
])("refuses pinfall lane 1 %s", (words, reason) => {
  const { status, stderr } = pinfall(["lane", "1", ...words.split(" ")]);
  expect(status).toBe(2);
  expect(stderr).toContain(reason);
  expect(stderr).not.toContain("hunter2");
});

describe("through a pseudo-terminal", { timeout: 180_000 }, () => {
  it("pinfall lane loses no ball to a stopped server and a killed driver", async () => {
    const [{ path, board, finishCycle }, first, outbox] = [
      await pluggedBoard(),
      await house({ key: DESK_KEY }),
      scratch(),
    ];
    await first.lanes.open(1, lineup("Ann"));
    const env = { PINFALL_LANE_KEY: (await first.keys.issue({ lane: 1 })).secret };
    const flags = "--standing-level 1 --settle-ms 1500 --cycle-ms 0".split(" ");
    const start = () => driver(["--server", first.url, "--board", path, "--outbox", outbox, ...flags], env);
    const killed = start();
    await until(() => healthOn(first)).toBe("working");
    board.bowl([7, 10]);
    await until(() => marksAfter(first, [7, 10])).toBe("8");
    const twin = start();
    await finishCycle();
    expect([await twin.exited, twin.output()]).toEqual([1, expect.stringContaining("already has a driver")]);

    await first.close();
    board.bowl([10]);
    const kept = () => readdirSync(outbox, { recursive: true }).filter((name) => name.endsWith(".json"));
    await until(kept).toHaveLength(1);
    await killed.stop("SIGKILL");

    const last = start();
    await until(last.output).toContain("The server cannot be reached.");
    const second = await house({ key: DESK_KEY, db: first.db, port: Number(new URL(first.url).port) });
    await until(() => marksAfter(second, [10])).toBe("81");
    await until(kept).toEqual([]);
    expect(await last.stop("SIGTERM")).toBe(0);
    expect(last.output()).toMatch(/Stopped\.\n$/);
  });

  it("the server's own driver reads a camera, ends with a killed server, and starts with the next", async () => {
    const [{ path, board }, env] = [await pluggedBoard(), { PINFALL_KEY: DESK_KEY }];
    const first = await serve({ env });
    const desk = createClient({ url: first.url, key: DESK_KEY });
    await desk.lanes.open(1, lineup("Ann"));
    await desk.cameras.setUp(1, { marks: pinMarks(), rack: Buffer.from(encodeJpeg(renderDeck())).toString("base64") });
    const timing = { settleMs: 1500, cycleMs: 3000 };
    const camera = await cameraOver(board);
    await desk.hardware.set(1, { isOn: true, board: path, camera, standingLevel: null, beamGapMm: null, ...timing });
    await until(() => healthOn(desk)).toBe("working");
    board.bowl([7, 10]);
    await until(() => marksAfter(desk, [7, 10])).toBe("8");
    // Its output closes only once the driver, which shares it, has ended too.
    await first.stop("SIGKILL");

    const second = await serve({ env, db: first.db, port: first.port });
    await until(() => healthOn(desk)).toBe("working");
    expect(await second.stop("SIGTERM")).toBe(0);
    expect(first.output.stderr + second.output.stderr).not.toContain("hunter2");
  });
});
