import Type from "typebox";
import { tableChoices } from "./columns.ts";
import { Exactly, Paging } from "./common.ts";
import { WeekNumber } from "./league/facts.ts";

export const PageQuery = Exactly(Paging);

export const SheetQuery = Exactly({ week: Type.Optional(WeekNumber) });

export const PreviewQuery = Exactly({
  ...tableChoices,
  rules: Type.Optional(
    Type.String({ description: "The league's rules, as JSON", examples: ['{"base":220,"percent":90}'] }),
  ),
});

export const ExportQuery = Exactly({ format: Type.Optional(Type.Enum(["jsonl", "csv"])) });
