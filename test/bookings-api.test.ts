import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DAY, stoppedClock } from "./support/clock.ts";
import { DESK_KEY, house, refusal, screen } from "./support/house.ts";

const NOON = new Date(2026, 10, 7, 12).getTime();
const PARTY = { name: "Okafor", phone: "555 0100", note: "Nut allergy", lanes: [1, 2], minutes: 60 };
const PRIVATE = /Okafor|555 0100|Nut allergy/;
const at = (hour) => new Date(2026, 10, 7, hour).toISOString();

it("a booker is known to the staff alone, and is in no file once the days have passed", async () => {
  const clock = stoppedClock(NOON);
  const first = await house({ key: DESK_KEY });
  const { messages, latest } = await screen(first.url, "?house=true&list=floor");
  const { id } = await first.bookings.add({ ...PARTY, start: at(12), deposit: 2000 });
  await first.bookings.repeat(id, { weeks: 1 });
  expect(await refusal(first.bookings.add({ ...PARTY, start: at(12) }))).toBe("409 lane-booked");
  expect(await refusal(first.bookings.add({ ...PARTY, start: "2026-11-07T18:00:00" }))).toBe("400 invalid-request");

  const anybody = first.as(undefined);
  for (const read of [anybody.bookings.list(), anybody.bookings.get(id), anybody.bookings.diary()].map(refusal))
    expect(await read).toMatch(/^401/);
  const held = await anybody.desk.floor();
  expect(held.lanes[0].heldFor).toEqual({ bookingId: id, name: "a booking" });
  await first.bookings.checkIn(id);
  await expect.poll(() => latest("game")).toBeDefined();
  expect(JSON.stringify([held, await anybody.lanes.list(), messages])).not.toMatch(PRIVATE);
  await first.close();

  clock.set(NOON + 38 * DAY);
  const later = await house({ key: DESK_KEY, db: first.db });
  expect(await later.bookings.get(id)).toMatchObject({ name: null, deposit: 2000, status: "checked-in" });
  await later.close();
  expect(readFileSync(first.db, "latin1")).not.toMatch(PRIVATE);
});

it("a league or a squad that would take booked lanes is asked about, and the diary then shows the clash", async () => {
  stoppedClock(NOON);
  const { bookings, leagues, tournaments } = await house();
  await bookings.add({ ...PARTY, start: at(16) });
  const teams = ["Ann", "Ben"].map((name) => ({ name, roster: [name] }));
  const league = { name: "Saturday", teams, weeks: 2, startDate: "2026-11-07" };
  expect(await refusal(leagues.create(league))).toBe("409 unconfirmed");
  const { id } = await leagues.create({ ...league, time: "17:00", minutes: 120 });
  expect(await refusal(leagues.change(id, { time: "16:30" }))).toBe("409 unconfirmed");

  const events = [{ name: "Singles", stages: [{ kind: "qualifying", games: 1 }] }];
  await tournaments.create({ name: "Open", date: "2026-11-07", events });
  await tournaments.addEntries(1, [{ event: 1, bowlers: [{ name: "Cy" }] }]);
  await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 1, time: "14:00", minutes: 120 });
  expect(await refusal(tournaments.changeSquad(1, 1, { minutes: 121 }))).toBe("409 unconfirmed");
  await tournaments.changeSquad(1, 1, { minutes: 121 }, { confirm: true });
  expect((await bookings.diary()).spans.filter(({ lane }) => lane === 1)).toMatchObject([
    { name: "Open, Squad 1", from: at(14), clashes: true },
    { name: "Okafor", from: at(16), clashes: true },
    { name: "Saturday", from: at(17), until: at(19), clashes: false },
  ]);
});
