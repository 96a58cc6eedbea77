import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { aLeague, bowledOut, given, nextStarted, onLeague, opened } from "../../../test/support/given.ts";
import { DAY_MS, isoMoment, MINUTE_MS } from "../calendar.ts";
import { floorAt, laneUseAt } from "../desk/floor.ts";
import { visitOf } from "../desk/visits.ts";
import { addParty, checkTakesWalkIn, seatParty, waitingList } from "../desk/waiting.ts";
import { HouseError } from "../errors.ts";
import { closeLane } from "../games/play.ts";
import { currentGame, extendStay, moveGame, openLane } from "../lanes/lanes.ts";
import { changeLeague } from "../leagues/commands/settings.ts";
import { changeWeek } from "../leagues/schedule/weeks.ts";
import { eraseOldBookers } from "./booker-log.ts";
import { bookingOf, findBooking } from "./booking-log.ts";
import { checkIn } from "./check-in.ts";
import { book, cancelBooking, cancelSeries, changeBooking, repeatBooking } from "./commands.ts";
import { bookingView, searchBookings } from "./views.ts";

const LANES = 3;

// `given` starts at 14:00 on 1 September 2026 there. Its clocks go back on 1 November, and forward on 14 March.
beforeEach(() => void vi.stubEnv("TZ", "America/Chicago"));
afterEach(() => void vi.unstubAllEnvs());

const at = (time, date = "2026-09-01") => new Date(`${date}T${time}`).toISOString();
const booked = (lanes, start, minutes, more) => (draft) =>
  book(draft, { name: "Okafor", phone: "555 0100", lanes, start, minutes, ...more }, LANES);
const checkedIn = (id) => (draft) => checkIn(draft, id, LANES);
const repeated = (id, weeks) => (draft) => repeatBooking(draft, id, weeks, LANES);
const walkIn = (lane, visit) => (draft) => openLane(draft, lane, { players: [{ name: "Ann" }], visit });
const onLane =
  (lane, command, ...args) =>
  async (draft) =>
    command(draft, await currentGame(draft, lane), ...args);
const waits = (visit) => (draft) => addParty(draft, { name: "Lind", size: 2, visit }, LANES);
const leagueToday = (time) => [aLeague(time), onLeague(changeWeek, 1, { date: "2026-09-01" })];

const refusal = (house, command) => house.when(command).catch(({ code }) => code);
const use = ({ draft }, lane) => laneUseAt(draft, lane, draft.now);
const toCome = async ({ draft }, search) => (await searchBookings(draft, draft.now, search)).bookings;

describe("a booking", () => {
  it("clashes by a minute on one of its lanes, and not back to back or with itself", async () => {
    const house = await given(booked([1, 2], at("23:30"), 60));
    expect(await refusal(house, booked([2, 3], at("00:29", "2026-09-02"), 60))).toBe("lane-booked");
    await house.when(booked([2, 3], at("00:30", "2026-09-02"), 60));
    await house.when((draft) => changeBooking(draft, 1, { start: at("23:00") }, LANES));
    expect(await refusal(house, (draft) => changeBooking(draft, 1, { minutes: 91 }, LANES))).toBe("lane-booked");
    await house.when((draft) => cancelBooking(draft, 1), booked([1], at("23:00"), 60));
  });

  it("is repeated at the same time by the clocks, in all its weeks or in none", async () => {
    const house = await given(booked([1], at("19:00", "2026-10-24"), 60), booked([1], at("19:30", "2026-11-14"), 60));
    expect(await refusal(house, repeated(1, 3))).toBe("lane-booked");
    await house.when(repeated(1, 2));
    const starts = async () => (await toCome(house)).filter(({ seriesId }) => seriesId).map(({ start }) => start);
    expect(await starts()).toEqual([
      "2026-10-25T00:00:00.000Z",
      "2026-11-01T00:00:00.000Z",
      "2026-11-08T01:00:00.000Z",
    ]);
    await house.when((draft) => cancelSeries(draft, 3));
    expect(await starts()).toEqual(["2026-10-25T00:00:00.000Z"]);
  });

  it("is repeated again from the end of its series", async () => {
    const house = await given(booked([1], at("19:00"), 60), repeated(1, 2), repeated(1, 1));
    expect((await toCome(house)).at(-1)).toMatchObject({ seriesId: 1, start: at("19:00", "2026-09-22") });
  });

  it("is checked in on all its lanes or on none, and a late party keeps its end", async () => {
    const house = await given(
      walkIn(2, { minutes: 30 }),
      booked([1, 2], at("14:30"), 60, { bowlers: ["A", "B", "C"] }),
    );
    expect(await refusal(house, checkedIn(1))).toBe("lane-busy");
    expect((await use(house, 1)).state).toBe("free");
    house.draft.now = Date.parse(at("14:40"));
    await house.when(onLane(2, closeLane), checkedIn(1));
    expect((await house.game(2)).players.map(({ name }) => name)).toEqual(["A", "B"]);
    expect((await house.game(3)).players.map(({ name }) => name)).toEqual(["C"]);
    expect(await use(house, 2)).toMatchObject({ heldFor: null, visit: { endsAt: at("15:30") } });
    expect(await refusal(house, checkedIn(1))).toBe("booking-closed");
  });

  it("takes a lane from a party whose time ran out in the middle of a frame, once the desk agrees", async () => {
    const house = await given(walkIn(1, { minutes: 30 }), booked([1], at("14:30"), 60));
    house.draft.now = Date.parse(at("14:31"));
    await house.when(checkedIn(1));
    expect([...house.draft.atStake]).toEqual([expect.stringMatching(/^The time is up on lane 1/)]);
    expect(await use(house, 1)).toMatchObject({ heldFor: null, visit: { endsAt: at("15:30") } });
  });

  it("loses its names after 30 days, and keeps its deposit and its visits", async () => {
    const house = await given(booked([1], at("14:00"), 60, { deposit: 2000, note: "Cake" }), checkedIn(1));
    const { draft } = house;
    draft.now = Date.parse(at("15:00")) + 30 * DAY_MS - 1;
    expect(await eraseOldBookers(draft)).toBe(0);
    draft.now += 1;
    await house.when(eraseOldBookers);
    const booking = await bookingOf(draft, await visitOf(draft, await currentGame(draft, 1)));
    expect(await bookingView(draft, booking)).toMatchObject({ name: null, phone: null, note: null, deposit: 2000 });
    expect(JSON.stringify(draft.changes())).not.toMatch(/Okafor|555 0100|Cake/);
  });

  it("is found by part of its name or phone", async () => {
    const house = await given(
      booked([1], at("18:00"), 60),
      booked([2], at("18:00"), 60, { name: "Zoë", phone: "77-12" }),
    );
    for (const search of ["zoe", "7712"]) expect(await toCome(house, search)).toMatchObject([{ id: 2 }]);
  });
});

describe("a lane that is booked", () => {
  it("takes a timed party up to the booking's start, by any way", async () => {
    const house = await given(booked([1], at("15:00"), 60), walkIn(2, { minutes: 61 }));
    expect(await refusal(house, walkIn(1, { minutes: 61 }))).toBe("lane-booked");
    expect(await refusal(house, onLane(2, moveGame, 1, LANES))).toBe("lane-booked");
    await house.when(walkIn(1, { minutes: 60 }));
    expect(await refusal(house, onLane(1, extendStay, { minutes: 1 }))).toBe("lane-booked");
  });

  it("asks about a party with no set end, which starts no game in the booking's time", async () => {
    const house = await given(booked([1], at("14:45"), 60));
    await expect(checkTakesWalkIn(house.draft, 1, 1, house.draft.now)).rejects.toThrow("booked from 14:45 to 15:45");
    await house.when(walkIn(1), bowledOut(1));
    expect([...house.draft.atStake]).toEqual([
      "Lane 1 is booked from 14:45 to 15:45 today, and this party has no limit.",
    ]);
    house.draft.now = Date.parse(at("14:45"));
    expect(await refusal(house, nextStarted())).toBe("lane-booked");
  });

  it("is offered to a waiting party only for a gap that it fits", async () => {
    const house = await given(booked([1, 2, 3], at("14:30"), 60), waits({ minutes: 45 }), waits({ minutes: 30 }));
    expect((await waitingList(house.draft, LANES, house.draft.now)).parties).toMatchObject([
      { lane: null, estimatedStart: at("15:35") },
      { lane: 1, estimatedStart: at("14:00") },
    ]);
    expect(await refusal(house, (draft) => seatParty(draft, 1, {}, LANES))).toBe("lane-busy");
  });
});

describe("a league", () => {
  it("holds its whole day until it has a starting time, and then only its hours", async () => {
    const house = await given(...leagueToday());
    expect(await refusal(house, booked([2], at("15:00"), 60))).toBe("lane-booked");
    await house.when(onLeague(changeLeague, { time: "22:00", minutes: 150 }), booked([2], at("21:00"), 60));
    expect(await use(house, 1)).toMatchObject({ heldFor: null, next: { from: at("22:00"), hold: { leagueId: 1 } } });
    expect(await refusal(house, booked([2], at("00:29", "2026-09-02"), 60))).toBe("lane-booked");
    house.draft.now = Date.parse(at("00:10", "2026-09-02"));
    expect(await refusal(house, walkIn(1))).toBe("lane-booked");
    await house.when(opened());
  });

  it("is not opened early over a booking", async () => {
    const house = await given(...leagueToday({ time: "18:00", minutes: 120 }), booked([2], at("14:00"), 60));
    expect(await refusal(house, opened())).toBe("lane-booked");
  });
});

describe("no lane is ever given twice", () => {
  // Evenings before each change of the clocks. A league has lanes 1 and 2 for two hours from 23:30.
  const EVENINGS = [
    { date: "2026-10-31", opens: "2026-10-31T22:00-05:00", league: "2026-10-31T23:30-05:00" },
    { date: "2027-03-13", opens: "2027-03-13T22:00-06:00", league: "2027-03-13T23:30-06:00" },
  ];
  const lane = fc.integer({ min: 1, max: LANES });
  const quarters = (min, max) => fc.integer({ min, max }).map((count) => 15 * count);
  const step = fc.record({
    kind: fc.constantFrom(
      "book",
      "book",
      "book",
      "change",
      "repeat",
      "cancel",
      "checkIn",
      "walkIn",
      "extend",
      "move",
      "seat",
      "close",
      "pass",
    ),
    id: fc.integer({ min: 1, max: 4 }),
    lanes: fc.uniqueArray(lane, { minLength: 1, maxLength: 2 }),
    after: fc.oneof(quarters(0, 24), quarters(664, 696)),
    minutes: quarters(1, 8),
  });

  function commandFor({ kind, id, lanes, after, minutes }, now) {
    const start = isoMoment(now + after * MINUTE_MS);
    return {
      book: booked(lanes, start, minutes),
      change: (draft) => changeBooking(draft, id, { lanes, start, minutes }, LANES),
      repeat: repeated(id, 1),
      cancel: (draft) => cancelBooking(draft, id),
      checkIn: checkedIn(id),
      walkIn: walkIn(lanes[0], { minutes }),
      extend: onLane(lanes[0], extendStay, { minutes }),
      move: onLane(lanes[0], moveGame, lanes.at(-1), LANES),
      seat: async (draft) => seatParty(draft, (await waits({ minutes })(draft)).id, {}, LANES),
      close: onLane(lanes[0], closeLane),
    }[kind];
  }

  /** Every lane and minute from now on that somebody has been given, worked out from the logs alone. */
  async function minutesGiven({ draft }, evening) {
    const leagueFrom = Date.parse(evening.league);
    const grants = [{ lanes: [1, 2], from: leagueFrom, until: leagueFrom + 120 * MINUTE_MS }];
    for (let id = 1; id <= (draft.ids.booking ?? 0); id++) {
      const { lanes, start, minutes, status } = (await findBooking(draft, id)).state;
      if (status === "booked") grants.push({ lanes, from: start, until: start + minutes * MINUTE_MS });
    }
    for (const { lane, visit } of await floorAt(draft, LANES, draft.now))
      if (visit) grants.push({ lanes: [lane], from: draft.now, until: Date.parse(visit.endsAt) });
    const cells = [];
    for (const { lanes, from, until } of grants)
      for (let moment = Math.max(from, draft.now); moment < until; moment += 15 * MINUTE_MS)
        cells.push(...lanes.map((lane) => `${lane} ${moment}`));
    return cells;
  }

  it("across midnight and a change of the clocks, and a booking that is free is never refused", () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...EVENINGS),
        fc.array(step, { minLength: 15, maxLength: 30 }),
        async (evening, steps) => {
          const house = await given(
            aLeague({ time: "23:30", minutes: 120 }),
            onLeague(changeWeek, 1, { date: evening.date }),
          );
          house.draft.now = Date.parse(evening.opens);
          for (const own of steps) {
            if (own.kind === "pass") house.draft.now += own.minutes * MINUTE_MS;
            const { now } = house.draft;
            const before = await minutesGiven(house, evening);
            const error = own.kind !== "pass" && (await house.when(commandFor(own, now)).catch((thrown) => thrown));
            if (error && !(error instanceof HouseError)) throw error;

            const after = await minutesGiven(house, evening);
            expect(new Set(after).size).toBe(after.length);
            if (error) expect(after).toEqual(before);
            if (error && own.kind === "book") {
              const moments = Array.from(
                { length: own.minutes / 15 },
                (_, index) => now + (own.after + 15 * index) * MINUTE_MS,
              );
              expect(moments.some((moment) => own.lanes.some((lane) => before.includes(`${lane} ${moment}`)))).toBe(
                true,
              );
            }
          }
        },
      ),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
    ));
});
