import { existsSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkTimeZone } from "../src/house/time-zone.ts";
import { pinfall } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

function checking(zone) {
  vi.stubEnv("TZ", zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  return checkTimeZone;
}

it.each(["", "UTC", "UTC0", "Asia/Kolkata", ":America/Chicago", "EST5EDT", ":/etc/localtime"])(
  "takes TZ=%s",
  (zone) => {
    expect(checking(zone)).not.toThrow();
  },
);

// Node applies none of these, or not their summer time.
it.each(["America/Chicgo", "CST", "+02:00", "CET-1CEST,M3.5.0,M10.5.0/3"])("refuses TZ=%s", (zone) => {
  expect(checking(zone)).toThrow("no time zone");
});

it.each([[["serve"]], [["import", "games.csv"]]])("stops %s before it makes a database", (command) => {
  const db = scratch("pinfall.db");
  const outcome = pinfall([...command, "--db", db], { env: { TZ: "Mars/Olympus" } });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(/^TZ is "Mars\/Olympus"/) });
  expect(existsSync(db)).toBe(false);
});
