import Type from "typebox";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Flag, Id, List, Optional, OrNull, Shape, Whole } from "../ledger/stored.ts";

/** A sighting that is not on any sheet. Its picture is never stored with it. */
const Held = Shape({
  id: Id,
  lane: Id,
  /** Which lane of its game's pair that is, from 0, which stays true if the game is moved. */
  side: Whole,
  /** When the ball passed, by the driver's clock. */
  at: Whole,
  receivedAt: Whole,
  standing: OrNull(List(Whole)),
  sure: Flag,
  doubt: Optional(Type.Enum(["dark", "blocked", "moved", "unclear", "no-sensor", "no-change", "out-of-step"])),
  standingBefore: Optional(List(Whole)),
  speed: Optional(Type.Number()),
  /** The version of its game that the driver had heard of, or null if it had not heard of that game. */
  heardVersion: OrNull(Whole),
});
export type Held = Type.Static<typeof Held>;

const Why = Type.Enum(["lane-closed", "game-over", "unanswered"]);
export type Why = Type.Static<typeof Why>;

export const SightingEvent = Type.Union([
  eventOf("held", { gameId: Id, sighting: Held }),
  eventOf("set-aside", { why: Why, sighting: Held }),
  eventOf("settled", { ids: List(Id) }),
]);

interface SightingState {
  /** Null for a ball that was set aside, which has a log to itself. */
  readonly gameId: number | null;
  /** What the desk is told of these balls, unless their game is being played. */
  readonly why: Why;
  readonly held: readonly Held[];
}

export type SightingSnapshot = Snapshot<SightingState>;

export const questionsClaim = (gameId: number): string => `questions-of:${gameId}`;
export const sightingLists = { all: "sightings", lane: (lane: number): string => `sightings:lane:${lane}` };

/**
 * The balls of one game that wait for an answer, in order. A sure ball that fits never comes here, and a log is erased
 * once it holds nothing. They are questions only while the game is being played, so its end needs no word to them.
 */
export const sightingLog: LogKind<SightingState, Type.Static<typeof SightingEvent>> = {
  name: "sightings",
  apply(state = { gameId: null, why: "unanswered", held: [] }, event) {
    if (event.type === "settled") return { ...state, held: state.held.filter(({ id }) => !event.ids.includes(id)) };
    if (event.type === "set-aside") return { gameId: null, why: event.why, held: [event.sighting] };
    return { ...state, gameId: event.gameId, held: [...state.held, event.sighting] };
  },
  lists: ({ held }) => [sightingLists.all, ...new Set(held.map(({ lane }) => sightingLists.lane(lane)))],
  claims: ({ gameId }) => (gameId === null ? [] : [questionsClaim(gameId)]),
  capacity: 10_000,
  weight: ({ held }) => held.length,
};

export async function heldFor(source: Source, gameId: number): Promise<SightingSnapshot | null> {
  const id = await source.holder(questionsClaim(gameId));
  return id === null ? null : source.get(sightingLog, id);
}

export async function logsIn(source: Source, list: string): Promise<SightingSnapshot[]> {
  const logs = await Promise.all((await source.listed(list)).map((id) => source.get(sightingLog, id)));
  return logs.filter((log) => log !== null);
}

export async function hold(draft: Draft, gameId: number, sighting: Held): Promise<void> {
  const log = await heldFor(draft, gameId);
  if (log) draft.append(sightingLog, log, { type: "held", gameId, sighting });
  else draft.create(sightingLog, { type: "held", gameId, sighting });
}

/** Takes sightings out of their log, because they have been scored, dropped or cleared. */
export function settle(draft: Draft, log: SightingSnapshot, ids: readonly number[]): void {
  if (log.state.held.every(({ id }) => ids.includes(id))) draft.erase(sightingLog, log);
  else draft.append(sightingLog, log, { type: "settled", ids });
}
