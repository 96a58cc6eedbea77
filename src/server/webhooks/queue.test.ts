import { expect, it, onTestFinished } from "vitest";
import { answering, receiver } from "../../../test/support/receiver.ts";
import { newSecret } from "./post.ts";
import { NO_PROGRESS, pauseAfter, Queue } from "./queue.ts";

const HOUR = 3_600_000;

it("pauses longer after each failure, or as long as it is asked to, up to five minutes", () => {
  const pauses = Array.from({ length: 10 }, (_, index) => pauseAfter(index + 1));
  expect(pauses.filter((pause, index) => pause <= pauses[index - 1])).toEqual([]);
  expect([pauseAfter(1, 9000), pauseAfter(1, HOUR), pauseAfter(5000)]).toEqual([9000, 300_000, 300_000]);
});

it("keeps the newest thousand events of a dead receiver, and none for more than a day", async () => {
  const program = await receiver(answering(500));
  const hook = { id: 1, url: program.url, secret: newSecret(), events: ["ball.bowled"], lanes: null };
  const events = Array.from({ length: 1200 }, (_, index) => ({
    id: String(index),
    type: "ball.bowled",
    timestamp: new Date(index < 1198 ? 0 : 2 * HOUR).toISOString(),
    data: {},
  }));
  let now = 2 * HOUR;
  const queue = new Queue(hook, NO_PROGRESS, { eventWithId: async (id) => events[id], now: () => now, onFailure() {} });
  onTestFinished(() => queue.stop());
  queue.offer(hook, events);
  await expect.poll(() => queue.progress.isFailing, { timeout: 10_000 }).toBe(true);
  expect([queue.progress.waiting.length, queue.progress.waiting[0], queue.progress.dropped]).toEqual([
    1000,
    "200",
    200,
  ]);

  now = 25 * HOUR;
  program.answer = answering(200);
  queue.retryNow();
  await expect.poll(() => queue.progress.waiting, { timeout: 10_000 }).toEqual([]);
  expect([program.accepted().map(({ id }) => id), queue.progress.dropped]).toEqual([["1198", "1199"], 1198]);
});
