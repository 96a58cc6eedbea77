import Type from "typebox";
import { describe, expect, it } from "vitest";
import { COMPETITION_LOGS } from "../competitions/all.ts";
import { KINDS } from "../kinds.ts";
import { replacerOfBowlerIds } from "./bowler-ids.ts";
import { BowlerId, eventOf, Id, isBowlerId, List, Optional, OrNull, Shape } from "./stored.ts";

/** Each id in a schema, with the name of the field that holds it. */
function idsIn(schema: Type.TSchema, field = ""): { field: string; isMarked: boolean }[] {
  if (Type.IsArray(schema)) return idsIn(schema.items, field);
  if (Type.IsUnion(schema)) return schema.anyOf.flatMap((choice) => idsIn(choice, field));
  if (Type.IsObject(schema))
    return Object.entries(schema.properties).flatMap(([name, own]) => idsIn(own, name === "id" ? field : name));
  return Type.IsInteger(schema) ? [{ field, isMarked: isBowlerId(schema) }] : [];
}

describe("a bowler's id", () => {
  const withIds = replacerOfBowlerIds(
    Type.Union([
      eventOf("seated", { captain: Optional(BowlerId), seats: List(Shape({ who: OrNull(BowlerId), team: Id })) }),
      eventOf("moved", { captain: Id }),
    ]),
  );
  const oneIsNine = (id: number): number => (id === 1 ? 9 : id);

  it("is found by its mark, whatever the field is called", () => {
    const seats = [1, 2, null].map((who) => ({ who, team: 1 }));
    expect(withIds({ type: "seated", captain: 1, seats }, oneIsNine)).toEqual({
      type: "seated",
      captain: 9,
      seats: [9, 2, null].map((who) => ({ who, team: 1 })),
    });
  });

  it("is not confused with another event's field of the same name", () => {
    expect(withIds({ type: "moved", captain: 1 }, oneIsNine)).toEqual({ type: "moved", captain: 1 });
  });

  it("cannot hide in a union whose shapes look alike", () => {
    expect(() => replacerOfBowlerIds(Type.Union([BowlerId, Id]))).toThrow("nothing tells apart");
  });

  it.each(KINDS.map(({ kind, events }) => [kind.name, idsIn(events)] as const))("is marked in the %s log", (_, ids) => {
    const unmarked = ids.filter(({ isMarked }) => !isMarked).map(({ field }) => field);
    expect(unmarked.filter((field) => /bowler|roster|rated|captain|substitute|^into$/i.test(field))).toEqual([]);
  });

  it("is in no log that a merge would miss", () => {
    const keepTheirIds = ["bin", "bowler", "game", "total", "member", "party", "pots", "upload"];
    const naming = KINDS.filter(({ events }) => idsIn(events).some(({ isMarked }) => isMarked));
    const mustFollow = naming.map(({ kind }) => kind.name).filter((name) => !keepTheirIds.includes(name));
    expect(COMPETITION_LOGS.map(({ name }) => name).sort()).toEqual(mustFollow.sort());
  });
});
