import type { Delivery } from "./delivery.ts";
import { type Discipline, FRAMES } from "./rules.ts";

/** The score of each settled frame, from the first. A frame is settled once its bonus balls are bowled. */
export function settledScores(discipline: Discipline, deliveries: readonly Delivery[]): number[] {
  const scores: number[] = [];
  addUp(discipline, deliveries, scores);
  return scores;
}

/** The sum of the settled frames. Each one's score is also put in `scores`, if that is given. */
function addUp(discipline: Discipline, deliveries: readonly Delivery[], scores?: number[]): number {
  let sum = 0;
  let pinfall = 0;
  for (let index = 0; index < deliveries.length; index++) {
    const { at, value, next } = deliveries[index] as Delivery;
    pinfall += at.fill ? value * discipline.fillWeight : value;
    if (next?.frame === at.frame) continue;
    const bonus = bonusAfter(discipline, deliveries, index);
    if (bonus === null) break;
    scores?.push(pinfall + bonus);
    sum += pinfall + bonus;
    pinfall = 0;
  }
  return sum;
}

/** The bonus of the frame that ends at `index`, or null while it waits for a ball. */
function bonusAfter(discipline: Discipline, deliveries: readonly Delivery[], index: number): number | null {
  const { at, clears } = deliveries[index] as Delivery;
  if (clears !== "strike" && clears !== "spare") return 0;
  const { worth } = discipline.rack;
  if (discipline.bonus === "current-frame") return clears === "strike" ? 2 * worth : worth - at.rack.worth;
  if (at.frame === FRAMES) return 0;
  const first = deliveries[index + 1];
  if (!first) return null;
  if (clears === "spare") return first.value;
  const second = deliveries[index + 2];
  return second ? first.value + second.value : null;
}

export function penaltyOf({ foulPenalty }: Discipline, deliveries: readonly Delivery[]): number {
  return foulPenalty === null ? 0 : foulPenalty * deliveries.filter(({ ball }) => ball.foul).length;
}

export function totalOf(discipline: Discipline, deliveries: readonly Delivery[]): number {
  return Math.max(0, addUp(discipline, deliveries) - penaltyOf(discipline, deliveries));
}
