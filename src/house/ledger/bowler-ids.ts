import Type from "typebox";
import { isBowlerId } from "./stored.ts";

/** Gives a stored value with each bowler's id put through `replace`. What does not change stays the same object. */
export type IdReplacer = <Value>(value: Value, replace: (bowlerId: number) => number) => Value;

type Step = (value: never, replace: (bowlerId: number) => number) => unknown;

/** Finds bowlers' ids wherever the schema has a `BowlerId`. */
export const replacerOfBowlerIds = (schema: Type.TSchema): IdReplacer => bowlerIdsIn(schema) ?? ((value) => value);

/** Null if the schema names no bowler. */
function bowlerIdsIn(schema: Type.TSchema): IdReplacer | null {
  return stepFor(schema) as IdReplacer | null;
}

function stepFor(schema: Type.TSchema): Step | null {
  if (isBowlerId(schema)) return (id: number, replace) => replace(id);
  if (Type.IsArray(schema)) return throughList(bowlerIdsIn(schema.items));
  if (Type.IsObject(schema)) return throughFields(schema.properties);
  if (Type.IsUnion(schema)) return throughUnion(schema.anyOf);
  return null;
}

function throughList(inItem: IdReplacer | null): Step | null {
  if (!inItem) return null;
  return (list: readonly unknown[], replace) => {
    const items = list.map((item) => inItem(item, replace));
    return items.every((item, index) => item === list[index]) ? list : items;
  };
}

function throughFields(fields: Type.TProperties): Step | null {
  const naming = Object.entries(fields).flatMap(([name, schema]) => {
    const inField = bowlerIdsIn(schema);
    return inField ? { name, inField } : [];
  });
  if (naming.length === 0) return null;
  return (value: Record<string, unknown>, replace) => {
    let copy = value;
    for (const { name, inField } of naming) {
      const field = value[name] === undefined ? undefined : inField(value[name], replace);
      if (field !== value[name]) copy = { ...copy, [name]: field };
    }
    return copy;
  };
}

/** A union that names bowlers is a value or null, or else events, which their `type` tells apart. */
function throughUnion(choices: readonly Type.TSchema[]): Step | null {
  const shapes = choices.flatMap(choicesOf).filter((choice) => !Type.IsNull(choice));
  const byType = new Map(shapes.map((shape) => [typeOfEvent(shape), bowlerIdsIn(shape)]));
  if (!shapes.some(bowlerIdsIn)) return null;
  if (shapes.length > 1 && (byType.has(undefined) || byType.size < shapes.length))
    throw new Error("nothing tells apart the shapes of a union that names bowlers");
  return (value: { readonly type?: string } | null, replace) => {
    const inShape = value === null ? null : byType.get(value.type);
    return inShape ? inShape(value, replace) : value;
  };
}

const choicesOf = (schema: Type.TSchema): Type.TSchema[] =>
  Type.IsUnion(schema) ? schema.anyOf.flatMap(choicesOf) : [schema];

function typeOfEvent(shape: Type.TSchema): unknown {
  const type = Type.IsObject(shape) ? shape.properties.type : undefined;
  return Type.IsLiteral(type) ? type.const : undefined;
}
