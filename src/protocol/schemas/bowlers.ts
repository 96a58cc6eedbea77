import Type from "typebox";
import { MAX_NOTE_LENGTH } from "../limits.ts";
import { Exactly, Id, List, Name, OrNull, Paging, STORABLE_TEXT } from "./common.ts";

const Note = Type.String({
  maxLength: MAX_NOTE_LENGTH,
  pattern: STORABLE_TEXT,
  description:
    "Tells two people of one name apart. Elsewhere the bowler is then written `Name (note)`. Empty for none.",
});

export const BowlerName = Exactly(
  { name: Name, note: Type.Optional(Note) },
  { examples: [{ name: "Ann Lee" }, { name: "Ann", note: "junior" }] },
);

export const Bowler = Type.Object(
  {
    id: Id,
    name: Type.String(),
    note: Type.Optional(Type.String()),
    merged: Type.Optional(
      List(Type.Object({ id: Id, name: Type.String() }), {
        description: "Those who have been merged into this bowler",
      }),
    ),
  },
  { title: "Bowler", description: "The bowler. The id of one who has been merged leads to the one who was kept." },
);
export type Bowler = Type.Static<typeof Bowler>;

export const BowlerMerge = Exactly(
  { into: Type.Integer({ ...Id, description: "The bowler who is kept" }) },
  { examples: [{ into: 2 }] },
);

export const BowlerFilter = Exactly({
  name: Type.Optional(Type.String({ ...Name, description: "The start of any word of the name" })),
  part: Type.Optional(
    Type.String({ ...Name, description: "Any part of the name, whatever its case, accents and punctuation" }),
  ),
  ...Paging,
});
export type BowlerFilter = Type.Static<typeof BowlerFilter>;

export const BowlerPage = Type.Object(
  { bowlers: Type.Array(Bowler), next: OrNull(Id) },
  { title: "BowlerPage", description: "Bowlers, the earliest registered first" },
);
export type BowlerPage = Type.Static<typeof BowlerPage>;
