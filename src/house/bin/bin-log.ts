import Type from "typebox";
import { termsOf } from "../competitions/restate.ts";
import { Fixture, Terms } from "../games/events.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { BowlerId, eventOf, Id, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";

// An item of the bin says what was deleted, and which logs went with it. Those stay where they are, out of sight.

/** A log, or the game, total or competition that it is. */
const Thing = Shape({ kind: Text, id: Id });
export type Thing = Type.Static<typeof Thing>;

/** How a game stood in its competition when the two were parted. */
const Place = Shape({
  fixture: Fixture,
  lines: List(Shape({ playerId: Id, side: OrNull(Whole), bowlerId: OrNull(BowlerId), terms: Terms })),
});
export type Place = Type.Static<typeof Place>;

const Deleted = eventOf("deleted", {
  thing: Thing,
  name: Text,
  /** What goes with it, in words. */
  holds: List(Text),
  logs: List(Thing),
  /** Only for a game of a competition. */
  place: Optional(Place),
});
export type Deleted = Omit<Type.Static<typeof Deleted>, "type">;

/** A game has gone its own way while its competition is in the bin. */
const GameParted = eventOf("game-parted", {
  gameId: Id,
  place: Place,
  /** If it was only released: the version that this gave it. */
  releasedAt: Optional(Id),
});
export type Parting = Type.Static<typeof GameParted>;

export const BinItemEvent = Type.Union([Deleted, GameParted]);

interface ItemState extends Deleted {
  readonly partings: readonly Parting[];
}
export type ItemSnapshot = Snapshot<ItemState>;

export const ALL_ITEMS = "bin";
const thingClaim = ({ kind, id }: Thing): string => `bin:${kind}:${id}`;
const partedClaim = (gameId: number): string => `bin:parted:${gameId}`;

export const binLog: LogKind<ItemState, Type.Static<typeof BinItemEvent>> = {
  name: "bin",
  apply(before, event) {
    if (event.type === "deleted") return { partings: [], ...event };
    const item = before as ItemState;
    return { ...item, partings: [...item.partings, event] };
  },
  lists: () => [ALL_ITEMS],
  claims: ({ logs, partings }) => [...logs.map(thingClaim), ...partings.map(({ gameId }) => partedClaim(gameId))],
  capacity: 5000,
  weight: ({ partings }) => 1 + partings.length,
};

async function holderOf(source: Source, claim: string): Promise<ItemSnapshot | null> {
  const id = await source.holder(claim);
  return id === null ? null : source.get(binLog, id);
}

/** The item that a log went to the bin with. */
export const itemWith = (source: Source, log: Thing): Promise<ItemSnapshot | null> => holderOf(source, thingClaim(log));

export function placeOf({ state: { fixture, players } }: GameSnapshot): Place | undefined {
  if (!fixture) return undefined;
  const lines = players.map((player) => {
    return { playerId: player.id, side: player.side, bowlerId: player.details.bowlerId, terms: termsOf(player) };
  });
  return { fixture, lines };
}

/** Where a game stood that has parted from a competition in the bin. */
export async function formerPlaceOf(source: Source, gameId: number): Promise<Place | undefined> {
  const item = await holderOf(source, partedClaim(gameId));
  return item?.state.partings.find((parting) => parting.gameId === gameId)?.place;
}

/** A competition in the bin hears of no change. So its item notes which games it must look at again if it comes back. */
export async function noteParting(draft: Draft, gameId: number, place?: Place, releasedAt?: number): Promise<void> {
  const item = place && (await itemWith(draft, place.fixture.owner));
  if (item && !(await formerPlaceOf(draft, gameId)))
    draft.append(binLog, item, { type: "game-parted", gameId, place, releasedAt });
}
