import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { spooled } from "./spool.ts";

const LINE = `${"Zoë 🎳 ".repeat(3000)}\n`;

function lines(count, failure = undefined) {
  const progress = { given: 0, isReleased: false };
  async function* source() {
    try {
      for (; progress.given < count; progress.given++) yield await nextTurn(LINE);
      if (failure) throw failure;
    } finally {
      progress.isReleased = true;
    }
  }
  return { progress, text: spooled(source()) };
}

async function readAll(text) {
  let all = "";
  for await (const piece of text) all += piece;
  return all;
}

it("releases its source while the reader has stopped, and still gives it all", async () => {
  const { progress, text } = lines(50);
  const { value: first } = await text.next();
  await expect.poll(() => progress.isReleased, { timeout: 10_000 }).toBe(true);
  expect(first + (await readAll(text)) === LINE.repeat(50)).toBe(true);
});

it("stops reading its source when the reader gives up", async () => {
  const { progress, text } = lines(10_000);
  await text.next();
  await text.return();
  expect([progress.isReleased, progress.given < 10_000]).toEqual([true, true]);
});

it("passes on its source's failure", async () => {
  await expect(readAll(lines(9, new Error("The disk is gone.")).text)).rejects.toThrow("The disk is gone.");
});
