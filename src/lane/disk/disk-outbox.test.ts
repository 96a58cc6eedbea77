import { readdirSync, renameSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "../../../test/support/scratch.ts";
import { DiskOutbox } from "./disk-outbox.ts";

const ball = (pin) => ({
  key: `k${pin}`,
  sighting: { standing: [pin], sure: true, at: "2026-03-04T19:30:00Z", basis: null },
});

async function open(folder, { house = "http://one", lane = 1 } = {}) {
  const notes = [];
  const outbox = await DiskOutbox.open({ folder, house }, lane, (note) => notes.push(note));
  onTestFinished(() => outbox.close());
  return { outbox, notes, loaded: await outbox.load() };
}

async function leftWith(balls) {
  const folder = scratch();
  const { outbox } = await open(folder);
  for (const unsent of balls) await outbox.add(unsent);
  await outbox.close();
  return { folder, own: outbox.folder };
}

it("gives back what is unsent in its order, over several runs", async () => {
  const balls = Array.from({ length: 12 }, (_, index) => ball(index));
  const { folder, own } = await leftWith(balls.slice(0, 11));
  const { outbox } = await open(folder);
  await outbox.remove("k0");
  await outbox.add(balls[11]);
  await outbox.close();
  expect((await open(folder)).loaded).toEqual(balls.slice(1));
  expect(statSync(join(own, "2.json")).mode & 0o777).toBe(0o600);
});

it("keeps a ball that was written but not renamed, and says that a torn one is lost", async () => {
  const { folder, own } = await leftWith([ball(1), ball(2), ball(3)]);
  truncateSync(join(own, "1.json"), 20);
  renameSync(join(own, "3.json"), join(own, "3.json.partial"));
  const { outbox, loaded, notes } = await open(folder);
  expect(loaded).toEqual([ball(2), ball(3)]);
  expect(notes).toEqual([expect.stringContaining("Check the sheet")]);
  for (const { key } of loaded) await outbox.remove(key);
  expect(readdirSync(own)).toEqual(["damaged"]);
});

it("holds nothing for another lane or house, and says what waits for the other", async () => {
  const { folder, own } = await leftWith([ball(1)]);
  expect(await open(folder, { lane: 11 })).toMatchObject({ loaded: [], notes: [] });
  expect(await open(folder, { house: "http://two" })).toMatchObject({
    loaded: [],
    notes: [expect.stringContaining(own)],
  });
});

it("refuses a second driver of the lane", async () => {
  const folder = scratch();
  await open(folder);
  await expect(open(folder)).rejects.toThrow("Lane 1 already has a driver");
});

it("refuses a folder that it cannot make", async () => {
  const file = scratch("file");
  writeFileSync(file, "");
  await expect(open(file)).rejects.toThrow(`Balls cannot be kept in ${file}`);
});
