import { seededRandom } from "../../src/tictactoe/index.ts";

/** Every choice of a run comes from here, so that its seed replays it. */
export function diceFor(seed) {
  const random = seededRandom(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const chance = (odds) => random() < odds;
  const pick = (items) => items[between(0, items.length - 1)];
  return {
    between,
    chance,
    pick,
    /** Usually one of the items that are `likely`, so that play goes on, and sometimes any of them. */
    prefer(items, likely) {
      const preferred = items.filter(likely);
      return pick(preferred.length > 0 && chance(0.85) ? preferred : items);
    },
    weighted: (items) => pick(items.flatMap((item) => Array(item.weight).fill(item))),
    shuffled(items) {
      const rest = [...items];
      return items.map(() => rest.splice(between(0, rest.length - 1), 1)[0]);
    },
  };
}
