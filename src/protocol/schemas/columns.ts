import Type from "typebox";
import { Exactly, List, OrNull } from "./common.ts";

export const Mapping = Type.Object(
  {
    line: Type.Integer({ description: "The header's" }),
    columns: List(
      Type.Object({
        heading: Type.String(),
        role: OrNull(Type.String()),
        suggested: Type.Optional(Type.String({ description: "In a refusal, the role that it seems to have" })),
      }),
    ),
    roles: List(Type.String(), { description: "What a column could be. `#` stands for a number." }),
    sheets: Type.Optional(
      List(Type.Object({ name: Type.String(), isRead: Type.Boolean() }), { description: "A workbook's filled sheets" }),
    ),
  },
  { description: "What each column of a table was taken to be" },
);
export type Mapping = Type.Static<typeof Mapping>;

const ColumnsChosen = Type.String({
  pattern: "^[^=,]+=[^,]+(,[^=,]+=[^,]+)*$",
  description: "What some columns are, each by its heading or its place, as in `bowler=JUGADOR,score=#3,ignore=Notes`",
  examples: ["bowler=bowler"],
});

/** The user's word on how any upload is read. */
export const tableChoices = {
  columns: Type.Optional(ColumnsChosen),
  sheet: Type.Optional(
    Type.String({ minLength: 1, maxLength: 255, description: "A workbook's sheet, by its name or number" }),
  ),
  encoding: Type.Optional(
    Type.String({ pattern: "^[\\w-]{1,32}$", description: "How a text was saved, such as `windows-1250`" }),
  ),
  dates: Type.Optional(Type.Enum(["dmy", "mdy"], { description: "Whether 01/02/2026 has its day or its month first" })),
};

export const TableQuery = Exactly(tableChoices);
export type TableQuery = Type.Static<typeof TableQuery>;
