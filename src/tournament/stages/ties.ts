import { highestFirst, levelGroups } from "../../competition/places.ts";
import type { Tiebreak } from "../stage-rules.ts";
import type { RollOff } from "../tournament.ts";
import type { Line } from "./stage.ts";

type Tied = Pick<Line, "entrant" | "tally">;

/** Games are compared with their handicap. */
const FIGURES: Readonly<Record<Tiebreak, (tied: Tied) => number>> = {
  "highest-game": ({ tally }) => Math.max(0, ...tally.counted.filter((game) => game !== null)),
  "last-game": ({ tally }) => tally.counted.findLast((game) => game !== null) ?? 0,
  "higher-seed": ({ entrant }) => -entrant.seed,
};

export interface Broken<Item> {
  /** From best to worst. A group of several is still level. */
  readonly groups: Item[][];
  /** What told each from those it was level with, such as "the last game". */
  readonly by: ReadonlyMap<Item, string>;
}

/**
 * Breaks a tie by each rule in turn, and then by each roll-off that all who are still level took part in.
 * `mustBreak` says whether some who are level, with so many of the tie ahead of them, have to be told apart.
 */
export function breakTie<Item extends Tied>(
  tied: readonly Item[],
  rules: readonly Tiebreak[],
  rollOffs: readonly RollOff[],
  mustBreak: (group: readonly Item[], ahead: readonly Item[]) => boolean = () => true,
): Broken<Item> {
  const steps = [
    ...rules.map((rule) => ({ name: `the ${rule.replace("-", " ")}`, figureOf: FIGURES[rule] })),
    ...rollOffs.map(({ scores }) => ({
      name: "a roll-off",
      figureOf: ({ entrant }: Tied) => scores.find(({ entry }) => entry === entrant.id)?.score ?? Number.NaN,
    })),
  ];
  const by = new Map<Item, string>();
  let groups = [[...tied]];
  for (const { name, figureOf } of steps) {
    const ahead: Item[] = [];
    groups = groups.flatMap((group) => {
      const applies = group.length > 1 && mustBreak(group, ahead) && !group.map(figureOf).includes(Number.NaN);
      const parts = applies ? levelGroups<Item>(group, highestFirst(figureOf)) : [group];
      if (parts.length > 1) for (const item of group) by.set(item, name);
      ahead.push(...group);
      return parts;
    });
  }
  return { groups, by };
}
