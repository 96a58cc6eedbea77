import os from "node:os";
import { onTestFinished, vi } from "vitest";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Stops this process's clock at a moment. Time then passes, or the clock is set, only when the test says so. */
export function stoppedClock(now) {
  let uptime = 1000;
  vi.useFakeTimers({ toFake: ["Date"], now });
  const spy = vi.spyOn(os, "uptime").mockImplementation(() => uptime);
  onTestFinished(() => {
    vi.useRealTimers();
    spy.mockRestore();
  });
  return {
    set: (moment) => vi.setSystemTime(moment),
    pass(minutes) {
      uptime += minutes * 60;
      vi.setSystemTime(Date.now() + minutes * MINUTE);
    },
  };
}
