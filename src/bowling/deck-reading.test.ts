import { expect, it } from "vitest";
import { ballOf } from "./deck-reading.ts";
import { positionAfter, replay } from "./delivery.ts";
import { disciplineOf } from "./rules.ts";

function after(rules, balls, standing) {
  const discipline = disciplineOf(rules);
  return ballOf(standing, discipline, positionAfter(discipline, replay(discipline, balls)));
}

it.each([
  ["a first ball keeps its pins", "tenpin", [], [7, 10], { pins: 8, standing: [7, 10], split: true }],
  ["a second ball counts what it added", "tenpin", [{ standing: [7, 10] }], [7], { pins: 1, standing: [7] }],
  ["a ball after a bare count keeps its pins", "tenpin", [8], [10], { pins: 1, standing: [10] }],
  ["a pin that slid leaves only a count", "tenpin", [{ standing: [7, 10] }], [4], { pins: 1 }],
  ["more pins than stood are no ball", "tenpin", [{ standing: [7] }], [7, 10], null],
  ["a foul is followed by a full rack", "tenpin", [{ foul: true }], [5], { pins: 9, standing: [5] }],
  ["a third ball follows a slid pin", "duckpin", [{ standing: [7, 10] }, 0], [4], { pins: 1 }],
  ["five-pin counts values", "five-pin", [{ standing: [1, 2] }], [1], { pins: 3, standing: [1] }],
  ["a five-pin that slid has no known value", "five-pin", [{ standing: [1] }], [2], null],
  ["five-pin has no pin 7", "five-pin", [], [7], null],
])("%s", (_, rules, balls, standing, ball) => {
  expect(after(rules, balls, standing)).toEqual(ball);
});
