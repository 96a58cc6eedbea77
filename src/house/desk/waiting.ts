import Type from "typebox";
import { FRAMES, type Rules } from "../../bowling/rules.ts";
import { MAX_PARTIES_WAITING } from "../../protocol/limits.ts";
import type { LaneUse, Lobby, NewParty, Party, Seating, WaitingList } from "../../protocol/schemas/desk.ts";
import { isoMoment, MINUTE_MS } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import { checkLane } from "../lanes/check-lane.ts";
import { openLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Id, Optional, Shape, Text } from "../ledger/stored.ts";
import { cleanName } from "../names.ts";
import { deskState } from "./desk-log.ts";
import { floorAt, laneUseAt } from "./floor.ts";
import { USUAL_FRAME_MS } from "./pace.ts";
import { checkLength } from "./visits.ts";

export const PartyEvent = eventOf("arrived", {
  name: Text,
  size: Id,
  rules: Optional(Text),
  visit: Shape({ games: Optional(Id), minutes: Optional(Id), open: Optional(Type.Literal(true)) }),
});
type Arrival = Type.Static<typeof PartyEvent>;

const WAITING = "parties";

/** For one party to leave a lane and the next to take it. */
const CHANGEOVER_MS = 5 * MINUTE_MS;
const GAMES_OF_AN_OPEN_VISIT = 2;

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

const takesWalkIns = ({ outOfOrder, heldFor }: LaneUse): boolean => !outOfOrder && !heldFor;

/** Refuses a party that would take a free lane by itself, if somebody else has a better claim. */
export async function checkTakesWalkIn(source: Source, { lane, heldFor }: LaneUse): Promise<void> {
  if (heldFor)
    throw new HouseError("lane-busy", `Lane ${lane} is held today for ${heldFor.name}. Please ask at the desk.`);
  if ((await source.listed(WAITING)).length > 0)
    throw new HouseError("lane-busy", "Others are waiting for a lane. Please ask at the desk.");
}

/** A game is public, so its bowlers are numbered and not named after the party. They put in their names at the lane. */
export async function seatParty(draft: Draft, id: number, seating: Seating, laneCount: number): Promise<GameSnapshot> {
  const party = await findParty(draft, id);
  const use = seating.lane
    ? await laneUseAt(draft, checkLane(seating.lane, laneCount), draft.now)
    : (await floorAt(draft, laneCount, draft.now)).find((use) => use.state === "free" && takesWalkIns(use));
  if (!use) throw new HouseError("lane-busy", "No lane is free.");
  // Opening the lane says what a party with a limit would lose. One without has the lane until it is closed.
  if (use.state === "between-games" && !use.visit?.games && !use.visit?.endsAt)
    throw new HouseError("lane-busy", `The party on lane ${use.lane} is between games. Close the lane first.`);

  const { size, visit } = party.state;
  const players = Array.from({ length: size }, (_, index) => ({ name: `Bowler ${index + 1}` }));
  draft.erase(partyLog, party);
  const rules = seating.rules ?? (party.state.rules as Rules | undefined);
  return openLane(draft, use.lane, { rules, players, visit });
}

/** Each party in turn is given the lane that will be free first. */
export async function waitingList(source: Source, laneCount: number, now: number): Promise<WaitingList> {
  const lanes = (await floorAt(source, laneCount, now)).filter(takesWalkIns).map((use) => {
    const isFree = use.state === "free";
    const freeAt = use.visit && !isFree ? Date.parse(use.visit.estimatedFinish) + CHANGEOVER_MS : now;
    return { lane: use.lane, isFree, freeAt };
  });

  const parties: Party[] = [];
  for (const id of await source.listed(WAITING)) {
    // A reader may find that the party has been seated since the list was read.
    const party = await source.get(partyLog, id);
    if (!party) continue;
    const { name, size, visit } = party.state;
    const [first] = lanes.sort((a, b) => a.freeAt - b.freeAt || a.lane - b.lane);
    const estimatedStart = first ? isoMoment(first.freeAt) : null;
    const lane = first?.isFree ? first.lane : null;
    parties.push({ id, name, size, visit, since: isoMoment(party.createdAt), estimatedStart, lane });
    if (first) {
      first.isFree = false;
      first.freeAt += expectedStay(party.state) + CHANGEOVER_MS;
    }
  }
  return { parties, lobbyShows: (await deskState(source)).lobbyShows };
}

function expectedStay({ size, visit: { minutes, games = GAMES_OF_AN_OPEN_VISIT } }: Arrival): number {
  return minutes ? minutes * MINUTE_MS : games * size * FRAMES * USUAL_FRAME_MS;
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
