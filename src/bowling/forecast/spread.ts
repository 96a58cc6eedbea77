/** The chance of each total, from the least that is possible to the most. */
export interface Spread {
  readonly least: number;
  readonly chances: Float64Array;
}

/** No more pins, for certain. */
export const NOTHING: Float64Array = /* @__PURE__ */ Float64Array.of(1);

/** What is possible is given at least this chance, so that rounding never makes it look settled. */
const SLIMMEST = 1e-12;

const mostOf = ({ least, chances }: Spread): number => least + chances.length - 1;

export function addInto(sum: Float64Array, part: Float64Array, offset: number, weight: number): void {
  for (let index = 0; index < part.length; index++)
    sum[offset + index] = (sum[offset + index] as number) + weight * (part[index] as number);
}

/** Of two independent totals. Nearly all of a match's time goes here, so it takes four of the other's totals a pass. */
export function sumOf(one: Spread, other: Spread): Spread {
  const own = one.chances;
  const length = own.length + other.chances.length - 1;
  const padded = new Float64Array(own.length + 3);
  padded.set(own);
  const sum = new Float64Array(length + 3);
  for (let pins = 0; pins < other.chances.length; pins += 4) {
    const first = other.chances[pins] as number;
    const second = other.chances[pins + 1] ?? 0;
    const third = other.chances[pins + 2] ?? 0;
    const fourth = other.chances[pins + 3] ?? 0;
    let oneBack = 0;
    let twoBack = 0;
    let threeBack = 0;
    for (let index = 0; index < padded.length; index++) {
      const here = padded[index] as number;
      const added = first * here + second * oneBack + (third * twoBack + fourth * threeBack);
      sum[pins + index] = (sum[pins + index] as number) + added;
      threeBack = twoBack;
      twoBack = oneBack;
      oneBack = here;
    }
  }
  return { least: one.least + other.least, chances: sum.subarray(0, length) };
}

export function meanOf({ least, chances }: Spread): number {
  return chances.reduce((mean, chance, pins) => mean + chance * pins, least);
}

export function percentile(spread: Spread, share: number): number {
  let below = 0;
  for (const [pins, chance] of spread.chances.entries()) {
    below += chance;
    if (below >= share) return spread.least + pins;
  }
  return mostOf(spread);
}

export function chanceOfAtLeast(spread: Spread, target: number): number {
  if (target <= spread.least) return 1;
  if (target > mostOf(spread)) return 0;
  const chance = spread.chances.subarray(target - spread.least).reduce((a, b) => a + b, 0);
  return Math.min(1 - SLIMMEST, Math.max(SLIMMEST, chance));
}

/** Each side's chance of the highest total, with a tie shared equally. */
export function chancesOfHighest(sides: readonly Spread[]): number[] {
  const toReach = Math.max(...sides.map(({ least }) => least));
  const contenders = sides.filter((side) => mostOf(side) >= toReach);
  const shares = contenders.length === 1 ? [1] : sharesOf(contenders, toReach);
  const slimmest = contenders.length === 1 ? 0 : SLIMMEST;
  return sides.map((side) => {
    const share = shares[contenders.indexOf(side)];
    return share === undefined ? 0 : Math.min(1 - slimmest, Math.max(slimmest, share));
  });
}

/**
 * At each total, multiply out (chance of less + x * chance of just this) over a side's rivals. The factor of x^k is the
 * chance that k are level and none is ahead, which is worth 1 / (k + 1). Taking the rivals before a side and those after
 * it in two passes keeps the work to the square of the number of sides.
 */
function sharesOf(sides: readonly Spread[], from: number): number[] {
  const count = sides.length;
  const shares = sides.map(() => 0);
  const less = sides.map(({ least, chances }) => chances.subarray(0, from - least).reduce((a, b) => a + b, 0));
  const level = new Float64Array(count);
  // For each side, what k level rivals before it are worth, given all those after it.
  const worth = sides.map((_, side) => Float64Array.from({ length: side + 1 }, (_, tied) => 1 / (tied + 1)));
  const tiedBefore = new Float64Array(count + 1);

  for (let total = from, most = Math.max(...sides.map(mostOf)); total <= most; total++) {
    for (let side = count - 1; side >= 0; side--) {
      const { least, chances } = sides[side] as Spread;
      level[side] = total - least < chances.length ? (chances[total - least] as number) : 0;
      const own = worth[side] as Float64Array;
      for (let tied = 0; tied < side; tied++) {
        (worth[side - 1] as Float64Array)[tied] =
          (less[side] as number) * (own[tied] as number) + (level[side] as number) * (own[tied + 1] as number);
      }
    }
    tiedBefore.fill(0)[0] = 1;
    for (let side = 0; side < count; side++) {
      const isLess = less[side] as number;
      const isLevel = level[side] as number;
      let share = 0;
      for (let tied = side; tied >= 0; tied--) {
        const chance = tiedBefore[tied] as number;
        share += chance * ((worth[side] as Float64Array)[tied] as number);
        tiedBefore[tied + 1] = (tiedBefore[tied + 1] as number) + chance * isLevel;
        tiedBefore[tied] = chance * isLess;
      }
      shares[side] = (shares[side] as number) + isLevel * share;
      less[side] = isLess + isLevel;
    }
  }
  return shares;
}
