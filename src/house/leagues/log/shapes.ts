import Type from "typebox";
import { BowlerId, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";

// The stored shapes that the events of several features share.

/** They come in halves. */
export const Points = Type.Number();

export const StoredScore = Type.Union([
  Whole,
  Type.Enum(["absent", "vacant"]),
  Shape({ pins: Whole, missedFrames: Whole }),
  Type.Null(),
]);

const StoredLine = Shape({
  bowlerId: OrNull(BowlerId),
  slot: Id,
  games: List(StoredScore),
  bowledOn: Optional(OrNull(Text)),
});
const StoredTotals = Shape({ scratch: List(OrNull(Whole)), handicap: Optional(List(OrNull(Whole))) });

export const NightFields = { bowledOn: OrNull(Text), lines: List(StoredLine), totals: Optional(StoredTotals) };

/** Weeks before a change's first in which it holds too, since they are bowled after that. */
export const PostponedWeeks = Optional(List(Id));

export const TeamFields = { name: Text, roster: List(OrNull(BowlerId)) };

export const ScheduleFields = { date: OrNull(Text), pairings: OrNull(List(Shape({ lane: Id, teams: List(Id) }))) };
