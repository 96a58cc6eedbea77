import { DRIFT, type Expected, normalDraws, runsFor, shareOfRuns } from "../competition/simulation.ts";

export interface Chaser {
  readonly id: number;
  /** Entries of the same bowlers share it, and only the best of them can go on. */
  readonly party: string;
  /** The total at the end of the stage. */
  readonly pins: Expected;
  readonly gamesLeft: number;
}

export interface CutRace {
  readonly cut: number;
  readonly chasers: readonly Chaser[];
}

/** Each entry's chance of going on, in the order given. */
export function cutChances({ cut, chasers }: CutRace): number[] {
  const draw = normalDraws();
  // Sorting the field takes about as long as ten draws for each of them.
  const runs = runsFor(10 * chasers.length);
  const made = new Map<Chaser, number>();
  for (let run = 0; run < runs; run++) {
    const totals = chasers.map((chaser) => {
      const { mean, deviation } = chaser.pins;
      const widened = deviation * Math.sqrt(1 + chaser.gamesLeft * DRIFT ** 2);
      // The last small part settles a tie, as a roll-off would.
      return { chaser, total: Math.round(mean + widened * draw()) + draw() / 100 };
    });
    const through = new Set<string>();
    for (const { chaser } of totals.sort((a, b) => b.total - a.total)) {
      if (through.size === cut) break;
      if (through.has(chaser.party)) continue;
      through.add(chaser.party);
      made.set(chaser, (made.get(chaser) ?? 0) + 1);
    }
  }
  return chasers.map((chaser) => shareOfRuns(made.get(chaser) ?? 0, runs));
}
