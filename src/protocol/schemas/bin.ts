import Type from "typebox";
import { Exactly, Id, List, MadeBy, Moment, OrNull, Paging } from "./common.ts";

export const BinItem = Type.Object(
  {
    id: Id,
    thing: Type.Object({ kind: Type.Enum(["league", "tournament", "game", "total"]), id: Id }),
    name: Type.String(),
    holds: List(Type.String(), { description: "What went to the bin with it, in words" }),
    deletedAt: Moment,
    madeBy: MadeBy,
  },
  { title: "BinItem", description: "What was deleted" },
);
export type BinItem = Type.Static<typeof BinItem>;

export const BinQuery = Exactly(Paging);
export type BinQuery = Type.Static<typeof BinQuery>;

export const BinPage = Type.Object(
  { items: List(BinItem), next: OrNull(Id) },
  { title: "BinPage", description: "What is in the bin, with the latest first" },
);
export type BinPage = Type.Static<typeof BinPage>;
