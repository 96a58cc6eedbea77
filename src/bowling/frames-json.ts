import type { Delivery } from "./delivery.ts";
import { type Discipline, FRAMES } from "./rules.ts";
import { settledScores } from "./scoring.ts";
import { bowledIn } from "./sheet.ts";

const NOT_BEGUN = '"balls":[],"marks":[],"result":null';

/** A delivery has only one way of being reached, so a frame's last one stands for them all. Games share most. */
const bowledUpTo = new WeakMap<Delivery, string>();

/** The JSON of a sheet's `frames`. It is put together from parts that games share, which is several times as fast. */
export function framesJson(discipline: Discipline, deliveries: readonly Delivery[]): string {
  const scores = settledScores(discipline, deliveries);
  let json = "";
  let running = 0;
  let end = 0;
  for (let number = 1; number <= FRAMES; number++) {
    const start = end;
    while (deliveries[end]?.at.frame === number) end++;
    const bowled = start === end ? NOT_BEGUN : bowledJson(discipline, deliveries, start, end);
    const score = scores[number - 1];
    if (score !== undefined) running += score;
    const settled = score === undefined ? '"score":null,"total":null' : `"score":${score},"total":${running}`;
    json += `${number === 1 ? "[" : ","}{"number":${number},${bowled},${settled}}`;
  }
  return `${json}]`;
}

function bowledJson(discipline: Discipline, deliveries: readonly Delivery[], start: number, end: number): string {
  const last = deliveries[end - 1] as Delivery;
  let json = bowledUpTo.get(last);
  if (json === undefined) {
    json = JSON.stringify(bowledIn(discipline, deliveries.slice(start, end))).slice(1, -1);
    bowledUpTo.set(last, json);
  }
  return json;
}
