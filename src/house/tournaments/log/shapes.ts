import Type from "typebox";
import { BowlerId, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";

// The parts of stored events that the state keeps as they are, or that several features share.

/** Stages are counted from 1. */
export const inStage = { event: Id, stage: Id };

export const Score = Type.Union([Whole, Type.Literal("absent"), Type.Null()]);

export const Entry = Shape({
  id: Id,
  name: OrNull(Text),
  /** Left out where they stay the same, so that undoing a merge of bowlers gives each their own entries back. */
  bowlerIds: Optional(List(BowlerId)),
  category: OrNull(Text),
  withdrewIn: OrNull(Id),
  refunded: Flag,
});
export type Entry = Required<Type.Static<typeof Entry>>;

export const withSameBowlers = ({ bowlerIds: _, ...entry }: Entry): Type.Static<typeof Entry> => entry;

export const Squad = Shape({
  id: Id,
  name: Text,
  ...inStage,
  date: Text,
  time: OrNull(Text),
  /** How long it holds its lanes. */
  minutes: Optional(OrNull(Id)),
  firstLane: Id,
  move: Whole,
  /** For each of its pairs of lanes, the entries that start there. */
  lineup: List(List(Id)),
});
export type Squad = Type.Static<typeof Squad>;

/** A line of a game's sheet: one row of an entry's series. */
export const Line = Shape({ playerId: Id, entry: Id, row: Whole });
export type Line = Type.Static<typeof Line>;

export const OpenedGame = Shape({
  gameId: Id,
  ...inStage,
  number: Id,
  /** In qualifying, a squad and the pair on which these bowlers started, from 1. */
  group: OrNull(Shape({ squad: Id, pair: Id })),
  /** In match play, with the entry that waits for its winner. */
  match: OrNull(Shape({ number: Id, title: Text, awaitedBy: OrNull(Id) })),
  /** It is no game of anybody's series, but this roll-off, over the last so many frames. */
  rollOff: Optional(Shape({ id: Id, frames: Id })),
});
export type OpenedGame = Type.Static<typeof OpenedGame>;
