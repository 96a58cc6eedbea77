import Type from "typebox";

// The parts from which the schemas of stored events are made. An import is checked against those schemas, and must
// take whatever any release stored. So they give shapes alone, and share nothing with the API, whose limits may change.

export const Shape = <Fields extends Type.TProperties>(fields: Fields): Type.TObject<Fields> =>
  Type.Object(fields, { additionalProperties: false });

export const OrNull = <Schema extends Type.TSchema>(schema: Schema): Type.TUnion<[Schema, Type.TNull]> =>
  Type.Union([schema, Type.Null()]);

export const List = <Item extends Type.TSchema>(item: Item): Type.TImmutable<Type.TArray<Item>> =>
  Type.Immutable(Type.Array(item));

export const Id = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
/** Merges find a bowler's id by this mark, whatever its field is called. */
export const BowlerId = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER, title: "BowlerId" });
export const isBowlerId = (schema: Type.TSchema): boolean => "title" in schema && schema.title === "BowlerId";
export const Whole = Type.Integer();
export const Text = Type.String();
export const Flag = Type.Boolean();
export const Optional = Type.Optional;

export const eventOf = <const Name extends string, Facts extends Type.TProperties>(
  type: Name,
  facts: Facts,
): Type.TObject<{ type: Type.TLiteral<Name> } & Facts> => Shape({ type: Type.Literal(type), ...facts });
