import type { Letter } from "./ball.ts";

/** What each five-pin letter counts, and the leaves it stands for. Pins are numbered 1 to 5 from the left. */
export const LETTERS: Readonly<Record<Letter, { readonly pins: number; readonly leaves: readonly string[] }>> = {
  HP: { pins: 5, leaves: ["1-2-4-5"] },
  H2: { pins: 7, leaves: ["2-4-5", "1-2-4"] },
  HS: { pins: 8, leaves: ["1-4-5", "1-2-5"] },
  C: { pins: 10, leaves: ["4-5", "1-2"] },
  A: { pins: 11, leaves: ["1-5"] },
  L: { pins: 13, leaves: ["1"] },
  R: { pins: 13, leaves: ["5"] },
};

export function letterFor(standing: readonly number[]): Letter | undefined {
  const leave = standing.join("-");
  return (Object.keys(LETTERS) as Letter[]).find((letter) => LETTERS[letter].leaves.includes(leave));
}
