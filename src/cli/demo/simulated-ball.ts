import type { NewBall, Player } from "../../protocol/index.ts";
import type { Random } from "../../tictactoe/index.ts";

/** What a first ball tends to leave, the likelier ones first. */
const TEN_PIN_LEAVES = [
  [10],
  [7],
  [6, 10],
  [5],
  [4],
  [4, 7],
  [3, 6, 10],
  [2, 4, 5],
  [2, 8],
  [3, 10],
  [1, 2, 4],
  [2, 4, 5, 8],
  [1, 2, 10],
  [5, 7],
  [4, 6, 7, 10],
  [7, 10],
];
const FIVE_PIN_LEAVES = [[1], [5], [1, 2, 4, 5], [4, 5], [1, 5], [1, 4, 5], [1, 2, 3]];

/** In kilometres an hour. A better bowler throws faster, and more alike from ball to ball. */
export const simulatedSpeed = (skill: number, random: Random): number =>
  21 + 7 * skill + (random() - 0.5) * (5 - 3 * skill);

/** A plausible ball from a bowler whose skill runs from 0 to 1. */
export function simulatedBall(next: NonNullable<Player["next"]>, skill: number, random: Random): NewBall {
  const { standing, pins } = next;
  if (random() < 0.004) return { foul: true };
  if (!standing) return { pins: next.counts[Math.floor(random() * next.counts.length)] };
  const leaves = pins === 15 ? FIVE_PIN_LEAVES : standing.length === 10 ? TEN_PIN_LEAVES : undefined;
  if (leaves)
    return { standing: random() < 0.12 + 0.4 * skill ? [] : leaves[Math.floor(random() ** 1.7 * leaves.length)] };
  const converts =
    random() <
    (0.6 + 0.35 * skill) ** Math.sqrt(standing.length) - (Math.max(...standing) - Math.min(...standing) > 2 ? 0.25 : 0);
  return { standing: converts ? [] : standing.filter((_, index) => index === 0 || random() < 0.4) };
}
