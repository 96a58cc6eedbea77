/** Negative if the first is ahead, and 0 if the two are level. */
export type Order<Item> = (one: Item, other: Item) => number;

export const highestFirst =
  <Item>(figureOf: (item: Item) => number): Order<Item> =>
  (one, other) =>
    figureOf(other) - figureOf(one);

/** The items from best to worst, with those that are level in one group, in the order in which they were given. */
export function levelGroups<Item>(items: readonly Item[], order: Order<Item>): Item[][] {
  const groups: [Item, ...Item[]][] = [];
  for (const item of items.toSorted(order)) {
    const group = groups.at(-1);
    if (group && order(group[0], item) === 0) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

export interface Placed<Item> {
  readonly item: Item;
  readonly place: number;
}

/** A group shares a place, and the next places are skipped: 1, 2, 2, 4. */
export function placesOf<Item>(groups: readonly (readonly Item[])[]): Placed<Item>[] {
  const placed: Placed<Item>[] = [];
  for (const group of groups) {
    const place = placed.length + 1;
    for (const item of group) placed.push({ item, place });
  }
  return placed;
}

export const ranked = <Item>(items: readonly Item[], order: Order<Item>): Placed<Item>[] =>
  placesOf(levelGroups(items, order));
