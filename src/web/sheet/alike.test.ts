import { expect, it } from "vitest";
import { cutAlike } from "./alike.ts";

it.each([
  ["Christopher Anderson", "Christopher Bell", ["Christopher ", "Anderson"]],
  ["Christopher Anderson", "christopher Andersen", ["Christopher Anders", "on"]],
  ["Christopher Adams", "Christopher Allen", ["Christopher ", "Adams"]],
  ["Birthday guest 12", "Birthday guest 1", ["Birthday guest ", "12"]],
  ["Alexandra", "Alexander", ["Alexand", "ra"]],
  ["Ann", "Anna", undefined],
  ["Christopher", "Christopher", undefined],
])("keeps in sight what tells %s from %s", (name, other, parts) => {
  expect(cutAlike(name, [name, other])).toEqual(parts);
});
