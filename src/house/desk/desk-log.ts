import Type from "typebox";
import type { LobbyShows } from "../../protocol/schemas/desk.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, Flag, Id, OrNull, Text } from "../ledger/stored.ts";

export const DeskEvent = Type.Union([
  eventOf("out-of-order", { lane: Id, reason: OrNull(Text) }),
  eventOf("in-order", { lane: Id }),
  eventOf("lobby-chosen", { shows: Type.Enum(["nothing", "numbers", "names"]) }),
  eventOf("self-service-chosen", { on: Flag }),
]);
type DeskEvent = Type.Static<typeof DeskEvent>;

/** What the desk has set, and what stays so until it says otherwise. */
export interface DeskState {
  /** By lane. */
  readonly faults: ReadonlyMap<number, { readonly reason: string | null }>;
  readonly lobbyShows: LobbyShows;
  /** A lane's key may open its lane for a new party. */
  readonly selfService: boolean;
}

const NOTHING_SET: DeskState = { faults: new Map(), lobbyShows: "nothing", selfService: false };

/** The house has one such log. */
export const deskLog: LogKind<DeskState, DeskEvent> = {
  name: "desk",
  apply(desk = NOTHING_SET, event) {
    if (event.type === "lobby-chosen") return { ...desk, lobbyShows: event.shows };
    if (event.type === "self-service-chosen") return { ...desk, selfService: event.on };
    const faults = new Map(desk.faults);
    if (event.type === "out-of-order") faults.set(event.lane, { reason: event.reason });
    else faults.delete(event.lane);
    return { ...desk, faults };
  },
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

export const deskState = async (source: Source): Promise<DeskState> =>
  (await source.get(deskLog, 1))?.state ?? NOTHING_SET;

async function record(draft: Draft, event: DeskEvent): Promise<void> {
  await draft.appendToOnly(deskLog, event);
}

/** A game that is on the lane stays there until the desk moves it. */
export function markOutOfOrder(draft: Draft, lane: number, reason?: string): Promise<void> {
  return record(draft, { type: "out-of-order", lane, reason: reason?.trim() ?? null });
}

export async function markInOrder(draft: Draft, lane: number): Promise<void> {
  if ((await deskState(draft)).faults.has(lane)) await record(draft, { type: "in-order", lane });
}

export function showInLobby(draft: Draft, shows: LobbyShows): Promise<void> {
  return record(draft, { type: "lobby-chosen", shows });
}

export function chooseSelfService(draft: Draft, on: boolean): Promise<void> {
  return record(draft, { type: "self-service-chosen", on });
}

export async function checkInOrder(source: Source, lane: number): Promise<void> {
  if ((await deskState(source)).faults.has(lane))
    throw new HouseError("lane-out-of-order", `Lane ${lane} is out of order. Use another, or put it back in use.`);
}
