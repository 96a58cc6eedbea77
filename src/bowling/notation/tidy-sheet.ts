import { type Delivery, deliver, type Position, startOfFrame } from "../delivery.ts";
import { Fault } from "../errors.ts";
import type { Discipline } from "../rules.ts";

const SPACE = 32;
const MARKS = "-123456789X/";
const EVERY_PIN = -1;

const markIndex = Int8Array.from({ length: 128 }, (_, code) => MARKS.indexOf(String.fromCharCode(code)));
const counts = Int8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, EVERY_PIN, EVERY_PIN);
const SPARE = MARKS.indexOf("/");

/**
 * A shortcut for the commonest text: a whole game in `1-9 - X /`, with one space between frames or none. Without a 0,
 * it cannot be a list of counts. It returns nothing for any other text, right or wrong, and the full reader takes over.
 */
export function readTidySheet(discipline: Discipline, text: string): Delivery[] | undefined {
  if (discipline.leaves !== "splits") return undefined;
  const spaced = text.includes(" ");
  const deliveries: Delivery[] = [];
  let at: Position | null = startOfFrame(discipline, 1);
  let index = 0;
  while (at && index < text.length) {
    const mark = markIndex[text.charCodeAt(index++)] ?? -1;
    if (mark < 0) return undefined;
    const count = counts[mark] as number;
    const delivery: Delivery | Fault = deliver(discipline, at, count === EVERY_PIN ? at.rack.worth : count);
    if (delivery instanceof Fault || (delivery.clears === "spare") !== (mark === SPARE)) return undefined;
    deliveries.push(delivery);
    at = delivery.next;
    if (spaced && at?.ball === 1 && text.charCodeAt(index++) !== SPACE) return undefined;
  }
  return at === null && index === text.length ? deliveries : undefined;
}
