import { describe, expect, it } from "vitest";
import { DAY, MINUTE, stoppedClock } from "./support/clock.ts";
import { house, lineup } from "./support/house.ts";

const EVENING = new Date(2026, 2, 4, 18).getTime();
const NINE_YEARS = 9 * 365 * DAY;
const AN_HOUR = { ...lineup("Ann"), visit: { minutes: 60 } };

const alertsOf = async ({ get }) => (await get("/api/v1/alerts")).body.alerts.map(({ code }) => code);

async function minutesLeft({ desk }) {
  const { now, visit } = await desk.lane(1);
  return (Date.parse(visit.endsAt) - Date.parse(now)) / MINUTE;
}

/** A house whose lane 1 has 40 minutes of its hour left. */
async function underWay(start = EVENING) {
  const clock = stoppedClock(start);
  const server = await house();
  await server.lanes.open(1, AN_HOUR);
  clock.pass(20);
  await server.lanes.bowl(1, { pins: 3 });
  return { clock, server };
}

async function restart(server, meanwhile) {
  await server.close();
  meanwhile();
  return house({ db: server.db });
}

describe.each([
  ["an hour on", 60 * MINUTE],
  ["an hour back", -60 * MINUTE],
  ["nine years on", NINE_YEARS],
  ["a year back", -365 * DAY],
])("a clock that is set %s", (_name, step) => {
  it("leaves a timed visit its minutes, also when it is set right again", async () => {
    const { clock, server } = await underWay();
    clock.set(Date.now() + step);
    expect(await minutesLeft(server)).toBe(40);
    clock.pass(10);
    clock.set(Date.now() - step);
    expect(await minutesLeft(server)).toBe(30);
  });

  it("is told to the desk for that day", async () => {
    const { clock, server } = await underWay();
    clock.set(Date.now() + step);
    expect(await alertsOf(server)).toEqual(["clock-jumped"]);
    clock.pass(24 * 60);
    expect(await alertsOf(server)).toEqual([]);
  });
});

it("moves a visit once, though two servers see the jump", async () => {
  const { clock, server } = await underWay();
  const other = await house({ db: server.db });
  clock.set(Date.now() + DAY);
  for (const each of [server, other]) expect(await minutesLeft(each)).toBe(40);
});

it("takes a sleep, and a stop, for time that has passed", async () => {
  const { clock, server } = await underWay();
  clock.pass(25);
  expect(await minutesLeft(server)).toBe(15);
  const next = await restart(server, () => clock.pass(10));
  expect(await minutesLeft(next)).toBe(5);
  expect(await alertsOf(next)).toEqual([]);
});

describe("a start with a clock that was never set", () => {
  it("carries on from the last commit, and says so until the clock is set", async () => {
    const { clock, server } = await underWay();
    const next = await restart(server, () => clock.set(0));
    clock.pass(10);
    expect((await next.lanes.open(2, lineup("Ben"))).date).toBe("2026-03-04");
    expect(await minutesLeft(next)).toBe(30);
    expect(await alertsOf(next)).toEqual(["clock-not-set"]);
    clock.set(EVENING + DAY);
    expect(await minutesLeft(next)).toBe(30);
    expect(await alertsOf(next)).toEqual(["clock-jumped"]);
  });

  it("keeps a visit's minutes when the next start has the right time", async () => {
    const { clock, server } = await underWay(0);
    const next = await restart(server, () => clock.set(new Date(2025, 5, 1)));
    expect(await minutesLeft(next)).toBe(40);
  });
});

it("is not held in the future by a commit that was made there", async () => {
  const { clock, server } = await underWay(EVENING + NINE_YEARS);
  const next = await restart(server, () => clock.set(EVENING));
  expect(await alertsOf(next)).toEqual(["clock-jumped"]);
  expect(await minutesLeft(next)).toBe(40);
  expect((await next.lanes.open(2, lineup("Ben"))).date).toBe("2026-03-04");
  expect(await alertsOf(await restart(next, () => clock.pass(1)))).toEqual([]);
});

it("gives a visit its own end back after a start that was two days ahead", async () => {
  const { clock, server } = await underWay();
  const ahead = await restart(server, () => clock.set(Date.now() + 2 * DAY));
  await ahead.lanes.bowl(1, { pins: 3 });
  clock.set(Date.now() - 2 * DAY);
  expect(await minutesLeft(ahead)).toBe(40);
});
