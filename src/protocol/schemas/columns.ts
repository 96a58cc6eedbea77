import Type from "typebox";
import { List, OrNull } from "./common.ts";

export const Mapping = Type.Object(
  {
    line: Type.Integer({ description: "The header's" }),
    columns: List(Type.Object({ heading: Type.String(), role: OrNull(Type.String()) })),
    roles: List(Type.String(), { description: "What a column could be. `#` stands for a number." }),
  },
  { description: "What each column of a table was taken to be" },
);
export type Mapping = Type.Static<typeof Mapping>;

export const ColumnsChosen = Type.String({
  pattern: "^[^=,]+=[^,]+(,[^=,]+=[^,]+)*$",
  description: "What some columns are, each by its heading or its place, as in `bowler=JUGADOR,score=#3,ignore=Notes`",
  examples: ["bowler=bowler"],
});
