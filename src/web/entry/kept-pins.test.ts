import { expect, it } from "vitest";
import { bowlAgain } from "./kept-pins.ts";

const OLD = [
  { pins: 8, standing: [7, 10] },
  { pins: 1, standing: [10] },
];

function corrected(...balls) {
  let game = { rules: "tenpin", balls: [] };
  for (const [index, ball] of balls.entries()) game = bowlAgain(game, ball, OLD[index]);
  return game.balls.map(({ pins, standing }) => `${pins} ${standing ?? "unknown"}`);
}

it("keeps the pins of each ball whose count is as it was", () => {
  expect(corrected({ pins: 8 }, { pins: 1 })).toEqual(["8 7,10", "1 10"]);
  expect(corrected({ pins: 8 }, { pins: 0 })[0]).toBe("8 7,10");
});

it("keeps no pins that cannot have stood", () => {
  expect(corrected({ pins: 6 }, { pins: 1 })).toEqual(["6 unknown", "1 unknown"]);
  expect(corrected({ standing: [4, 6] }, { pins: 1 })).toEqual(["8 4,6", "1 unknown"]);
});
