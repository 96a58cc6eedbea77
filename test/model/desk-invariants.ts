import { expect } from "vitest";
import { leagueOf } from "./choices.ts";

const CLOCKED = ["now", "estimatedFinish", "estimatedStart", "hours"];

/** What the desk reads, without the figures that change with the clock. */
export async function readDesk({ bookings, desk, waiting }) {
  const [floor, list, lobby, usage] = await Promise.all([desk.floor(), waiting.list(), waiting.lobby(), desk.usage()]);
  const read = {
    bookings: (await bookings.list()).bookings,
    floor: floor.lanes,
    waiting: list,
    lobby,
    usage: usage.rows,
  };
  return JSON.parse(JSON.stringify(read, (key, value) => (CLOCKED.includes(key) ? undefined : value)));
}

export const DESK_INVARIANTS = {
  "no two bookings have a lane at once, and no timed visit runs into one"({ bookings, floor }) {
    const awaited = bookings.filter(({ status }) => status === "booked");
    for (const { lane, visit } of floor) {
      let freeFrom = visit?.endsAt && !visit.over ? visit.endsAt : "";
      for (const { start, end } of awaited.filter(({ lanes }) => lanes.includes(lane))) {
        expect(start >= freeFrom, `lane ${lane} at ${start}`).toBe(true);
        freeFrom = end;
      }
    }
  },

  "a lane has a visit while it has a game, and no more games than the visit is for"({ lanes, floor }) {
    for (const [index, { visit, state }] of floor.entries()) {
      const { game } = lanes[index];
      expect([visit !== null, state === "playing"]).toEqual([game !== null, game?.status === "playing"]);
      if (visit?.games && !leagueOf(game)) expect(visit.game).toBeLessThanOrEqual(visit.games);
    }
  },

  "no game comes to a lane that is out of order"({ lanes, floor }, { before, writes }) {
    if (writes.some(({ path }) => path.endsWith("/out-of-order"))) return;
    for (const [index, { game }] of lanes.entries())
      if (game && floor[index].outOfOrder) expect(game.id).toBe(before.lanes[index].game?.id);
  },

  "a call stands until it is answered, whatever happens on its lane"({ floor }, { before, writes }) {
    for (const { lane, call } of floor)
      if (!writes.some(({ path }) => path.endsWith(`/floor/${lane}/call`)))
        expect(call).toEqual(before.floor[lane - 1].call);
  },

  "a waiting party's name is public only if the desk shows it"({ waiting, lobby, games, floor }) {
    expect(JSON.stringify([games, floor, waiting.lobbyShows !== "names" && lobby])).not.toContain("Private");
  },
};
