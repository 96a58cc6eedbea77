import Type from "typebox";
import { RULES } from "../../bowling/index.ts";
import { MAX_LANES, MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MAX_VISIT_MINUTES, MIN_PASSWORD_LENGTH } from "../limits.ts";

/** An object that refuses a property it does not know, so that a mistyped one is never ignored. */
export const Exactly = <Properties extends Type.TProperties>(
  properties: Properties,
  options: Type.TObjectOptions = {},
): Type.TObject<Properties> => Type.Object(properties, { additionalProperties: false, ...options });

export const OrNull = <Schema extends Type.TSchema>(
  schema: Schema,
  options: Type.TSchemaOptions = {},
): Type.TUnion<[Schema, Type.TNull]> => Type.Union([schema, Type.Null()], options);

export const List = <Item extends Type.TSchema>(
  item: Item,
  options: Type.TArrayOptions = {},
): Type.TImmutable<Type.TArray<Item>> => Type.Immutable(Type.Array(item, options));

export const Id = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
export const LaneNumber = Type.Integer({ minimum: 1, maximum: MAX_LANES });
export const Rules = Type.Enum([...RULES]);
export const Day = Type.String({ format: "date", examples: ["2026-03-04"] });
export const Moment = Type.String({ format: "date-time" });

const TimeOfDay = Type.String({ pattern: "^([01]\\d|2[0-3]):[0-5]\\d$", examples: ["13:30"] });
export const Minutes = Type.Integer({ minimum: 1, maximum: MAX_VISIT_MINUTES });

/** When a league or a squad bowls. */
export const LaneTime = {
  time: Type.Optional(OrNull(TimeOfDay, { description: "When it starts, by the house's clocks" })),
  minutes: Type.Optional(
    OrNull(Minutes, { description: "How long it holds its lanes. Without both, that is all day." }),
  ),
};

/** The pattern of a text that may be blank. It has no null character, and no half of a surrogate pair. */
export const STORABLE_TEXT = "^[^\\u0000\\ud800-\\udfff]*$";

export const Name = Type.String({
  minLength: 1,
  maxLength: MAX_NAME_LENGTH,
  pattern: "^(?=[\\s\\S]*[^\\s\\u200b\\u2060\\u00ad\\u001a])[^\\u0000\\ud800-\\udfff]*$",
  examples: ["Ann"],
});

export const Paging = {
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 200, default: 50 })),
  after: Type.Optional(Type.Integer({ ...Id, description: "The `next` of the page before" })),
};

export const CurrencyCode = Type.String({ pattern: "^[A-Z]{3}$", description: "An ISO 4217 code" });
export const Currency = OrNull(CurrencyCode, { description: "Of every amount. With none, amounts are in hundredths." });

export const MadeBy = Type.Optional(Type.String({ description: "Who made the change. The public is not told." }));

export const Password = Type.String({ minLength: MIN_PASSWORD_LENGTH, maxLength: MAX_PASSWORD_LENGTH });
