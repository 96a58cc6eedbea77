import type Type from "typebox";
import { Id, Optional, Shape, Text, Whole } from "../ledger/stored.ts";

/** Where a game or a total stood in the file that it came from. It tells a repeat from another game of the same score. */
export const Origin = Shape({
  uploadId: Optional(Id),
  /** Shared by the games of one night that has no date. */
  series: Optional(Text),
  /** What the file called that night, such as `3`. */
  week: Optional(Text),
  /** Which game of its night it was. */
  number: Optional(Whole),
});
export type Origin = Type.Static<typeof Origin>;
