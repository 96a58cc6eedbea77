import { isWithin, sum } from "./numbers.ts";

/** Money is counted in whole minor units, so that no sum is ever a fraction out. */
export type Cents = number;

/** Low enough that thousands of such amounts still add up exactly. */
export const MAX_CENTS = 10_000_000_000;

export const isMoney = (value: unknown): value is Cents => isWithin(value, 0, MAX_CENTS);

/** A share is cut to the cent, or rounded up or down to a whole unit. */
export const ROUNDINGS = ["cent", "up", "down"] as const;
export type Rounding = (typeof ROUNDINGS)[number];

/** One of several equal shares. What is not shared is not rounded. */
export function shareOf(pool: Cents, ways: number, rounding: Rounding, unit: Cents): Cents {
  if (ways === 1 || rounding === "cent") return Math.floor(pool / ways);
  const units = pool / (ways * unit);
  return unit * (rounding === "up" ? Math.ceil(units) : Math.floor(units));
}

/** Splits a pool in proportion to whole weights. The odd cents go to the largest remainders, so none is left. */
export function apportion(pool: Cents, weights: readonly number[]): Cents[] {
  const whole = BigInt(sum(weights));
  if (whole === BigInt(0)) return weights.map(() => 0);
  const shares = weights.map((weight) => {
    const exact = BigInt(pool) * BigInt(weight);
    return { amount: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const odd = pool - sum(shares.map(({ amount }) => amount));
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, odd)) share.amount++;
  return shares.map(({ amount }) => amount);
}

/** Where a pot's money went: taken = prizes + refunds + kept + rounding. */
export interface Balance {
  readonly taken: Cents;
  readonly prizes: Cents;
  readonly refunds: Cents;
  /** Expenses, and prizes that nobody has won. It is negative if more was promised than was taken. */
  readonly kept: Cents;
  /** What the rounding of shared prizes left over. It is negative if rounding cost money. */
  readonly rounding: Cents;
}

export function addBalances(balances: readonly Balance[]): Balance {
  const total = (part: keyof Balance): Cents => sum(balances.map((balance) => balance[part]));
  return {
    taken: total("taken"),
    prizes: total("prizes"),
    refunds: total("refunds"),
    kept: total("kept"),
    rounding: total("rounding"),
  };
}

/** What is owed takes as much of a deposit as it can, and the rest is due. */
export function afterDeposit(owed: Cents, unused: Cents): { deposit: Cents; depositLeft: Cents; due: Cents } {
  const deposit = Math.min(owed, unused);
  return { deposit, depositLeft: unused - deposit, due: owed - deposit };
}
