import { type Currency, formatMoney, unitOf } from "./currency.ts";
import { type Balance, type Cents, type Rounding, shareOf } from "./money.ts";
import { ordinal, sum } from "./numbers.ts";

export interface Award<Item> {
  readonly item: Item;
  readonly place: number;
  readonly prize: Cents;
  /** Null without a prize. */
  readonly why: string | null;
}

export interface Awarded<Item> {
  readonly awards: readonly Award<Item>[];
  readonly paid: Cents;
  /** What rounding left over, or as a negative amount what it cost. */
  readonly rounding: Cents;
}

/** How a prize is split among those who are level. */
export interface Sharing {
  readonly rounding: Rounding;
  readonly currency: Currency;
}

/** Gives a list of prizes to groups in their order. Those who are level pool the places that they cover, and share. */
export function awardTo<Item>(
  groups: readonly (readonly Item[])[],
  prizes: readonly Cents[],
  { rounding, currency }: Sharing,
): Awarded<Item> {
  const awards: Award<Item>[] = [];
  for (const group of groups) {
    const place = awards.length + 1;
    const pool = sum(prizes.slice(place - 1, place - 1 + group.length));
    const prize = shareOf(pool, group.length, rounding, unitOf(currency));
    const why = pool === 0 ? null : explainShare(place, group.length, pool, prize, currency);
    for (const item of group) awards.push({ item, place, prize, why });
  }
  const paid = sum(awards.map(({ prize }) => prize));
  return { awards, paid, rounding: sum(prizes.slice(0, awards.length)) - paid };
}

function explainShare(place: number, ways: number, pool: Cents, prize: Cents, currency: Currency): string {
  const shown = (amount: Cents): string => formatMoney(amount, currency, "en");
  if (ways === 1) return `${ordinal(place)} pays ${shown(prize)}`;
  const places = `${ordinal(place)} to ${ordinal(place + ways - 1)}`;
  const shared = `${places} pay ${shown(pool)}, and ${ways} share it: ${shown(prize)} each`;
  const left = pool - ways * prize;
  if (left === 0) return shared;
  return `${shared}, which ${left > 0 ? "leaves" : "costs"} ${shown(Math.abs(left))}`;
}

/** The balance of a pot that paid these lists. Whatever is neither paid, refunded nor left by rounding is kept. */
export function balanceOf(taken: Cents, refunds: Cents, lists: readonly Awarded<unknown>[]): Balance {
  const prizes = sum(lists.map(({ paid }) => paid));
  const rounding = sum(lists.map((list) => list.rounding));
  return { taken, prizes, refunds, kept: taken - refunds - prizes - rounding, rounding };
}

export interface PrizeFund {
  readonly fund: Cents;
  readonly entries: number;
  /** One prize for every so many entries, or part of that many. */
  readonly ratio: number;
  /** The last prize is at least this: as a rule, what an entry put into the fund. */
  readonly least?: Cents | undefined;
  readonly currency?: Currency | undefined;
}

/** From this many prizes on, first takes at most 40% of the fund. */
const LARGE_FIELD = 5;
const MOST_FOR_FIRST = 0.4;

/** A list that spends the whole fund. Second is about half of first, third a third of it, and so on down to the least. */
export function proposePrizeList({ fund, entries, ratio, least = 0, currency = null }: PrizeFund): Cents[] {
  if (fund === 0 || entries === 0) return [];
  const affordable = Math.floor(fund / Math.max(least, 1));
  const count = Math.max(1, Math.min(Math.ceil(entries / ratio), affordable));
  const exact = fallingShares(fund, count, Math.min(least, fund));
  const canBeWhole = exact.every((share) => roundedDown(share, unitOf(currency)) >= Math.max(least, 1));
  const step = canBeWhole ? unitOf(currency) : 1;

  // What rounding leaves goes to the top places, a step each.
  let left = fund - sum(exact.map((share) => roundedDown(share, step)));
  return exact.map((share, index) => {
    const rounded = roundedDown(share, step);
    const isCapped = index === 0 && count >= LARGE_FIELD && rounded + step > MOST_FOR_FIRST * fund;
    const extra = isCapped ? 0 : Math.min(left, step);
    left -= extra;
    return rounded + extra;
  });
}

const roundedDown = (amount: number, step: Cents): Cents => step * Math.floor(amount / step);

/** Shares in the proportion 1, 1/2, 1/3 and so on, except that the last places are raised to the least. */
function fallingShares(fund: Cents, count: number, least: Cents): number[] {
  const weights = Array.from({ length: count }, (_, index) => 1 / (index + 1));
  if (count >= LARGE_FIELD) weights[0] = Math.min(1, (sum(weights.slice(1)) * MOST_FOR_FIRST) / (1 - MOST_FOR_FIRST));
  let falling = count;
  let weight = sum(weights);
  let rest = fund;
  while (falling > 1 && rest / weight / falling < least) {
    weight -= 1 / falling;
    rest -= least;
    falling--;
  }
  if (falling === 1) return [rest, ...Array<number>(count - 1).fill(least)];
  return weights.map((own, index) => (index < falling ? Math.max(least, (rest * own) / weight) : least));
}
