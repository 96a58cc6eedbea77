import type { Currency } from "../competition/currency.ts";
import type { Cents, Rounding } from "../competition/money.ts";
import { highestFirst, levelGroups } from "../competition/places.ts";
import { awardTo, type PrizeFund, proposePrizeList } from "../competition/prizes.ts";
import { TournamentError } from "./errors.ts";
import { MAX_ENTRIES, MAX_TEAM_SIZE } from "./limits.ts";
import { Settings } from "./settings.ts";

export interface PrizeList {
  readonly totals: readonly number[];
  /** In cents, from first place down. */
  readonly prizes: readonly Cents[];
  /** To the cent by default. */
  readonly rounding?: Rounding | undefined;
  readonly currency?: Currency | undefined;
}

/**
 * The place and the prize of each total, in the order of the totals. Equal totals pool the places that they cover.
 *
 * @example
 * awardPrizes({ totals: [700, 650, 700], prizes: [5000, 2500] }); // 3750 for each 700, and nothing for 650
 */
export function awardPrizes(list: PrizeList): { place: number; prize: Cents }[] {
  const settings = new Settings(list, "The prize list");
  const { totals } = list;
  if (!Array.isArray(totals) || !totals.every(Number.isFinite))
    throw new TournamentError("invalid-score", "The totals are a list of numbers.");
  const groups = levelGroups(
    [...totals.entries()],
    highestFirst(([, total]) => total),
  );
  const { awards } = awardTo(groups, settings.prizes("prizes"), settings.sharing());
  return awards.toSorted((a, b) => a.item[0] - b.item[0]).map(({ place, prize }) => ({ place, prize }));
}

/**
 * A prize list that spends a whole fund, with one prize for every `ratio` entries.
 *
 * @example
 * proposePrizes({ fund: 100_000, entries: 50, ratio: 5, least: 2000 });
 */
export function proposePrizes(fund: PrizeFund): Cents[] {
  const settings = new Settings(fund, "The prize fund");
  return proposePrizeList({
    fund: settings.money("fund"),
    entries: settings.whole("entries", 0, MAX_ENTRIES * MAX_TEAM_SIZE),
    ratio: settings.whole("ratio", 1, 100),
    least: settings.money("least"),
    currency: settings.currency(),
  });
}
