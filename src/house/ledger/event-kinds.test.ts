import Value from "typebox/value";
import { expect, it } from "vitest";
import { EventTable, eventDefiner } from "./event-kinds.ts";
import { Whole } from "./stored.ts";

const countEvent = eventDefiner<number>();
const added = countEvent("added", { amount: Whole }, { apply: (count, { amount }) => count + amount });
const cleared = countEvent("cleared", {}, { apply: () => 0, isEdit: false });
const table = new EventTable([added, cleared]);

it("finds an event's effect by its type", () => {
  const event = { type: "added", amount: 2 };
  expect(table.kindOf(event).apply(5, event, 0)).toBe(7);
});

it("holds each event to the shape of its own kind", () => {
  expect(Value.Check(table.schema, { type: "added", amount: 2 })).toBe(true);
  expect(Value.Check(table.schema, { type: "cleared", amount: 2 })).toBe(false);
});

it("names a type that nobody listed", () => {
  expect(() => table.kindOf({ type: "doubled" })).toThrow('"doubled"');
});

it("refuses two kinds of one type", () => {
  expect(() => new EventTable([added, added])).toThrow("one type");
});
