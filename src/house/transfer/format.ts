import Type from "typebox";
import { Id, Optional, Shape, Text, Whole } from "../ledger/stored.ts";

// An export is a header, then every entry of every log, then a line that counts them.

export const FORMAT = "pinfall-export";
export const FORMAT_VERSION = 3;

export const Header = Type.Object({ format: Type.Literal(FORMAT), version: Whole, ids: Type.Record(Text, Id) });

export const EntryLine = Shape({
  kind: Text,
  id: Id,
  version: Id,
  at: Type.String({ format: "date-time" }),
  madeBy: Optional(Text),
  event: Type.Unknown(),
});

export const Footer = Shape({ entries: Whole });
