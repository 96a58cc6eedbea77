import { describe, expect, it } from "vitest";
import { setUpKeptIn } from "../src/lane/disk/kept-set-up.ts";
import { cameraOn } from "../src/lane/driver/camera-link.ts";
import { decodePicture, encodeJpeg } from "../src/lane/pictures/pictures.ts";
import { marksOf, renderDeck } from "../src/lane/simulated/deck.ts";
import { createClient } from "../src/protocol/index.ts";
import { NewCameraSetUp } from "../src/protocol/schemas/lane/cameras.ts";
import { stoppedClock } from "./support/clock.ts";
import { house, refusal } from "./support/house.ts";
import { scratch } from "./support/scratch.ts";

const [SET_UP] = NewCameraSetUp.examples;
const marked = (change) => ({ ...SET_UP, marks: SET_UP.marks.map((mark) => ({ ...mark, ...change })) });
const from = (source, kind, view) => ({ source, kind, trouble: null, view });

describe("a camera's set-up", () => {
  it("is kept once for each lane, however often the pins are marked", async () => {
    const { cameras, get } = await house();
    for (const top of [1, 2, 3]) await cameras.setUp(1, marked({ top }));
    await cameras.setUp(2, SET_UP);
    expect((await cameras.get(1)).setUp).toMatchObject(marked({ top: 3 }));
    const { body } = await get("/api/v1/export");
    expect(body.split(SET_UP.rack).length - 1).toBe(2);
  });

  it.each([
    ["too few marks", { ...SET_UP, marks: SET_UP.marks.slice(1) }, /Mark ten pins/],
    ["a mark outside the picture", marked({ x: 65 }), /pin 1 is outside/],
    ["a pin on its head", marked({ top: 41 }), /above its foot/],
    ["a picture that is cut short", { ...SET_UP, rack: SET_UP.rack.slice(0, 200) }, /whole JPEG/],
  ])("stays as it was after one with %s", async (_, setUp, reason) => {
    const { cameras } = await house();
    await cameras.setUp(1, SET_UP);
    await expect(cameras.setUp(1, setUp)).rejects.toThrow(reason);
    expect((await cameras.get(1)).setUp).toMatchObject(SET_UP);
  });

  it("is kept by a driver, which reads by it when it starts while the server is away", async () => {
    const [pinfall, kept] = [await house(), setUpKeptIn(scratch())];
    const rack = Buffer.from(encodeJpeg(renderDeck())).toString("base64");
    await pinfall.cameras.setUp(1, { marks: marksOf(), rack });
    const client = createClient({ url: pinfall.url, retries: 0 });
    const started = () =>
      cameraOn({ client, lane: 1, kind: "driver", triggers: false, kept, decode: decodePicture, encode: encodeJpeg });
    const leave = renderDeck({ standing: [7, 10] });
    started().see(leave);
    await expect.poll(kept.load, { timeout: 25_000 }).toMatchObject({ rack });
    await pinfall.close();

    const camera = started();
    const reading = () => camera.see(leave) ?? camera.reading;
    await expect.poll(reading, { timeout: 25_000 }).toMatchObject({ standing: [7, 10] });
  });

  it("needs a lane that the house has", async () => {
    const { cameras } = await house({ lanes: 2 });
    expect(await refusal(cameras.setUp(3, SET_UP))).toBe("404 lane-not-found");
  });
});

describe("a lane with two cameras", () => {
  it("is scored by the first until that falls silent", async () => {
    const clock = stoppedClock(Date.now());
    const { cameras } = await house();
    expect((await cameras.report(1, from("one tab", "browser"))).isInCharge).toBe(true);
    expect((await cameras.report(1, from("another", "browser"))).isInCharge).toBe(false);
    clock.pass(0.1);
    expect((await cameras.report(1, from("another", "browser"))).isInCharge).toBe(true);
    expect((await cameras.report(1, from("one tab", "browser"))).isInCharge).toBe(false);
  });

  it("is not scored by a page while a board's driver is heard", async () => {
    const { cameras, drivers } = await house();
    await drivers.report(1, { devices: [{ kind: "board", trouble: null }], unsent: 0 });
    await drivers.report(1, { devices: [{ kind: "camera", trouble: null }], unsent: 0 });
    expect((await cameras.report(1, from("a tab", "browser"))).isInCharge).toBe(false);
  });

  it("is scored by a driver before a page", async () => {
    const { cameras } = await house();
    await cameras.report(1, from("a tab", "browser"));
    expect((await cameras.report(1, from("a driver", "driver"))).isInCharge).toBe(true);
    expect((await cameras.report(1, from("a tab", "browser"))).isInCharge).toBe(false);
  });
});

it("shows a camera's latest frame, and tells the camera that somebody is watching", async () => {
  const { cameras } = await house();
  const view = { frame: SET_UP.rack, reading: { standing: [1], sure: true } };
  expect((await cameras.report(1, from("a driver", "driver", view))).isWatched).toBe(false);
  await cameras.report(1, from("a driver", "driver"));
  expect(await cameras.watch(1)).toEqual({ setUpId: null, feed: { kind: "driver", trouble: null, view } });
  expect((await cameras.report(1, from("a driver", "driver"))).isWatched).toBe(true);
});
