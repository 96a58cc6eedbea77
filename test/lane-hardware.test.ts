import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { DESK_KEY, house, refusal } from "./support/house.ts";

const OFF = { isOn: false, board: null, standingLevel: null, beamGapMm: null, settleMs: 2000, cycleMs: 10_000 };
const CAMERA = "http://ann:hunter2@camera.example/snap?pwd=hunter2";
const fileOf = (db) => join(dirname(db), "pinfall-lanes", "pinfall", "lane-1.json");

it("keeps a camera's password through a change and a restart, and tells it to nobody", async () => {
  const first = await house();
  await first.hardware.set(1, { ...OFF, camera: CAMERA });
  await first.hardware.set(1, { ...OFF, settleMs: 1500, ballsPerRack: 3 });
  expect((await first.get("/api/v1/export")).body).not.toContain("camera.example");
  await first.close();

  const { hardware, db } = await house({ db: first.db });
  const shown = {
    lane: 1,
    ...OFF,
    settleMs: 1500,
    ballsPerRack: 3,
    camera: "http://camera.example/…",
    trouble: null,
    notes: [],
  };
  expect(await hardware.list()).toEqual({ lanes: [shown] });
  expect(JSON.parse(readFileSync(fileOf(db), "utf8")).camera).toBe(CAMERA);
  expect(statSync(fileOf(db)).mode & 0o777).toBe(0o600);
  for (const name of readdirSync(dirname(db)).filter((name) => name.startsWith("pinfall.db")))
    expect(readFileSync(join(dirname(db), name), "latin1")).not.toContain("hunter2");
});

it("is the owner's alone, and no other site's page's even where that may use the API", async () => {
  const { as, keys, call, hardware } = await house({ key: DESK_KEY, cors: ["*"] });
  const lane = as((await keys.issue({ lane: 1 })).secret).hardware;
  const wanted = { ...OFF, camera: CAMERA };
  expect(await refusal(lane.set(1, wanted))).toBe("403 desk-only");
  expect(await refusal(as(undefined).hardware.list())).toBe("401 key-required");
  const headers = { authorization: `Bearer ${DESK_KEY}`, origin: "http://other.example" };
  expect((await call("PUT", "/api/v1/lanes/1/hardware", wanted, headers)).body.code).toBe("foreign-origin");
  expect(await hardware.list()).toEqual({ lanes: [] });
});

it("saves nothing that cannot score a lane", async () => {
  const { hardware } = await house();
  await expect(hardware.set(1, OFF)).rejects.toThrow("needs a board, a camera or both");
  await expect(hardware.set(1, { ...OFF, board: "b", standingLevel: 1, settleMs: 3000 })).rejects.toThrow("too late");
  expect(await refusal(hardware.set(13, { ...OFF, camera: CAMERA }))).toBe("404 lane-not-found");
  expect(await hardware.list()).toEqual({ lanes: [] });
});

it("starts with a damaged set-up, and asks the desk for it again", async () => {
  const first = await house();
  await first.hardware.set(1, { ...OFF, camera: CAMERA });
  await first.close();
  writeFileSync(fileOf(first.db), "{");
  const { alerts, hardware } = await house({ db: first.db });
  expect((await alerts()).alerts).toMatchObject([{ message: expect.stringContaining("must be set up again") }]);
  await hardware.set(1, { ...OFF, camera: CAMERA });
  expect((await alerts()).alerts).toEqual([]);
});
