import Type from "typebox";
import { BowlerId, Id, List, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";

// The stored shapes that the events of several features share.

/** They come in halves. */
export const Points = Type.Number();

export const StoredScore = Type.Union([
  Whole,
  Type.Enum(["absent", "vacant"]),
  Shape({ pins: Whole, missedFrames: Whole }),
  Type.Null(),
]);

export const TeamFields = { name: Text, roster: List(OrNull(BowlerId)) };

export const ScheduleFields = { date: OrNull(Text), pairings: OrNull(List(Shape({ lane: Id, teams: List(Id) }))) };
