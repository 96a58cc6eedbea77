import { DRIFT, type Expected, normalDraws, runsFor, shareOfRuns } from "../competition/simulation.ts";

export interface Chaser {
  readonly id: number;
  /** Entries of the same bowlers share it, and only the best of them can go on. */
  readonly party: string;
  /** The total at the end of the stage. */
  readonly pins: Expected;
  readonly gamesLeft: number;
  /** Its total if it knocks down no more pins, and if it knocks down all. */
  readonly least: number;
  readonly most: number;
}

export interface CutRace {
  readonly cut: number;
  readonly chasers: readonly Chaser[];
}

export interface CutChance {
  readonly chance: number;
  readonly status: "clinched" | "out" | "open";
}

/** Each entry's chance of going on, in the order given. */
export function cutChances(race: CutRace): CutChance[] {
  const shares = simulate(race);
  const parties = new Map<string, Chaser[]>();
  for (const chaser of race.chasers) parties.set(chaser.party, [...(parties.get(chaser.party) ?? []), chaser]);
  const lowestCutFor = cutAmongOthers(parties, race.cut, "least");
  const highestCutFor = cutAmongOthers(parties, race.cut, "most");
  return race.chasers.map((chaser, index) => {
    const { party, least, most } = chaser;
    const reEntries = (parties.get(party) as Chaser[]).filter((other) => other !== chaser);
    if (most < lowestCutFor(party) || reEntries.some((other) => most < other.least))
      return { chance: 0, status: "out" };
    if (least > highestCutFor(party) && reEntries.every((other) => least > other.most))
      return { chance: 1, status: "clinched" };
    return { chance: shares[index] as number, status: "open" };
  });
}

/** The total that a party has to beat, if all the others end at one of their bounds. */
function cutAmongOthers(
  parties: ReadonlyMap<string, readonly Chaser[]>,
  cut: number,
  bound: "least" | "most",
): (party: string) => number {
  const bests = Array.from(parties, ([party, own]) => ({ party, total: Math.max(...own.map((one) => one[bound])) }));
  bests.sort((a, b) => b.total - a.total);
  const above = new Set(bests.slice(0, cut).map(({ party }) => party));
  return (party) => bests[above.has(party) ? cut : cut - 1]?.total ?? Number.NEGATIVE_INFINITY;
}

function simulate({ cut, chasers }: CutRace): number[] {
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
