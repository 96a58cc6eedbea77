import Type from "typebox";
import type { Rules } from "../../bowling/rules.ts";
import { MAX_PARTIES_WAITING } from "../../protocol/limits.ts";
import type { LaneUse, Lobby, NewParty, Party, Seating, WaitingList } from "../../protocol/schemas/desk.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import { checkLane } from "../lanes/check-lane.ts";
import { openLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Id, Optional, Shape, Text } from "../ledger/stored.ts";
import { cleanName } from "../names.ts";
import { deskState } from "./desk-log.ts";
import { laneUseAt } from "./floor.ts";
import { inWords, whoHas } from "./occupancy.ts";
import { firstPlaceFor, joinQueue, keepsWalkInsOff, type LaneQueue, queuesAt, roomFor, type Stay } from "./queues.ts";
import { checkLength } from "./visits.ts";

export const PartyEvent = eventOf("arrived", {
  name: Text,
  size: Id,
  rules: Optional(Text),
  visit: Shape({ games: Optional(Id), minutes: Optional(Id), open: Optional(Type.Literal(true)) }),
});
type Arrival = Type.Static<typeof PartyEvent>;

const WAITING = "parties";

/** A party's log is erased when it leaves the list, so that its name is in no later export. */
export const partyLog: LogKind<Arrival, Arrival> = {
  name: "party",
  apply: (_party, arrival) => arrival,
  lists: () => [WAITING],
  claims: () => [],
  capacity: 2 * MAX_PARTIES_WAITING,
  weight: () => 1,
};

async function findParty(source: Source, id: number): Promise<Snapshot<Arrival>> {
  const party = await source.get(partyLog, id);
  if (!party) throw new HouseError("party-not-found", `Party ${id} is not on the waiting list.`);
  return party;
}

export async function addParty(draft: Draft, party: NewParty, laneCount: number): Promise<Party> {
  const { name, size, rules, visit = { open: true } } = party;
  if ((await draft.listed(WAITING)).length >= MAX_PARTIES_WAITING)
    throw new HouseError("list-full", `The waiting list takes ${MAX_PARTIES_WAITING} parties.`);
  draft.create(partyLog, { type: "arrived", name: cleanName(name), size, rules, visit: checkLength(visit) });
  return (await waitingList(draft, laneCount, draft.now)).parties.at(-1) as Party;
}

export async function removeParty(draft: Draft, id: number): Promise<void> {
  draft.erase(partyLog, await findParty(draft, id));
}

/** Refuses a party that would take a free lane by itself, if somebody else has a better claim. */
export async function checkTakesWalkIn(source: Source, lane: number, size: number, now: number): Promise<void> {
  const stay = { from: now, until: now + roomFor({ size, visit: { open: true } }) };
  const held = (await whoHas(source, [lane], stay, now)).find((own) => own.hold && keepsWalkInsOff(own, now));
  if (held) throw new HouseError("lane-busy", `${inWords(held, now)}. Please ask at the desk.`);
  if ((await source.listed(WAITING)).length > 0)
    throw new HouseError("lane-busy", "Others are waiting for a lane. Please ask at the desk.");
}

/** A game is public, so its bowlers are numbered and not named after the party. They put in their names at the lane. */
export async function seatParty(draft: Draft, id: number, seating: Seating, laneCount: number): Promise<GameSnapshot> {
  const party = await findParty(draft, id);
  const lane = seating.lane ?? freeLaneFor(party.state, await queuesAt(draft, laneCount, draft.now), draft.now);
  checkNoOpenVisit(await laneUseAt(draft, checkLane(lane, laneCount), draft.now));

  const { size, visit } = party.state;
  const players = Array.from({ length: size }, (_, index) => ({ name: `Bowler ${index + 1}` }));
  draft.erase(partyLog, party);
  const rules = seating.rules ?? (party.state.rules as Rules | undefined);
  return openLane(draft, lane, { rules, players, visit });
}

function freeLaneFor(party: Stay, queues: readonly LaneQueue[], now: number): number {
  const first = firstPlaceFor(party, queues);
  if (first?.start !== now) throw new HouseError("lane-busy", "No lane is free for as long as this party needs.");
  return first.queue.lane;
}

/** Opening a lane says what a party with a limit would lose. One without has the lane until it is closed. */
export function checkNoOpenVisit({ lane, state, visit }: LaneUse): void {
  if (state === "between-games" && !visit?.games && !visit?.endsAt)
    throw new HouseError("lane-busy", `The party on lane ${lane} is between games. Close the lane first.`);
}

/** Each party in turn is given the lane that will first be free for its whole stay. */
export async function waitingList(source: Source, laneCount: number, now: number): Promise<WaitingList> {
  const ids = await source.listed(WAITING);
  const queues = ids.length > 0 ? await queuesAt(source, laneCount, now) : [];
  const parties: Party[] = [];
  for (const id of ids) {
    // A reader may find that the party has been seated since the list was read.
    const party = await source.get(partyLog, id);
    if (!party) continue;
    const { name, size, visit } = party.state;
    const first = firstPlaceFor(party.state, queues);
    const estimatedStart = first ? isoMoment(first.start) : null;
    const lane = first?.start === now ? first.queue.lane : null;
    parties.push({ id, name, size, visit, since: isoMoment(party.createdAt), estimatedStart, lane });
    if (first) joinQueue(party.state, first);
  }
  return { parties, lobbyShows: (await deskState(source)).lobbyShows };
}

export async function lobbyAt(source: Source, laneCount: number, now: number): Promise<Lobby> {
  const { parties, lobbyShows: shows } = await waitingList(source, laneCount, now);
  if (shows === "nothing") return { shows, parties: [] };
  return {
    shows,
    parties: parties.map(({ id, name, size, estimatedStart, lane }) => {
      return { id, name: shows === "names" ? name : null, size, estimatedStart, lane };
    }),
  };
}
