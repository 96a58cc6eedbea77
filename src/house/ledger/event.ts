import Type from "typebox";
import { Exactly } from "../../protocol/schemas/common.ts";

/** The schema of one type of event. An import is checked against it. */
export const eventOf = <const Name extends string, Facts extends Type.TProperties>(
  type: Name,
  facts: Facts,
): Type.TObject<{ type: Type.TLiteral<Name> } & Facts> => Exactly({ type: Type.Literal(type), ...facts });
