import { type Currency, unitOf } from "../../competition/currency.ts";
import { apportion, type Cents, type Rounding, shareOf } from "../../competition/money.ts";
import { ordinal, sum } from "../../competition/numbers.ts";
import { highestFirst, levelGroups } from "../../competition/places.ts";
import { awardTo, proposePrizeList, type Sharing } from "../../competition/prizes.ts";

/** What one table of standings pays. A team gets all three parts. */
export interface TeamPrizes {
  /** From 1. Null is the whole season. */
  readonly segment: number | null;
  /** Null is every team. */
  readonly division: string | null;
  readonly places: readonly Cents[];
  /** For each team. */
  readonly base: Cents;
  /** Shared in proportion to the points won. */
  readonly pointsPool: Cents;
}

const SCRATCH_HIGHS = ["scratchSeries", "scratchGame"] as const;
export const HIGHS = [...SCRATCH_HIGHS, "handicapSeries", "handicapGame"] as const;
export const FEATS = [...HIGHS, "average", "mostImproved"] as const;
export type Feat = (typeof FEATS)[number];

export interface SpecialPrize {
  readonly of: "bowlers" | "teams";
  readonly feat: Feat;
  /** Null is every bowler. */
  readonly category: string | null;
  readonly places: readonly Cents[];
}

export interface PrizeList {
  readonly teams: readonly TeamPrizes[];
  readonly specials: readonly SpecialPrize[];
  /** The games that a bowler needs for a special prize, where that is not the usual number. */
  readonly minGames?: number;
  /** Whoever has won a special prize is passed over for those later in the list. */
  readonly oneSpecialEach: boolean;
  readonly rounding: Rounding;
  readonly published: boolean;
}

export const NO_PRIZES: PrizeList = {
  teams: [],
  specials: [],
  oneSpecialEach: false,
  rounding: "cent",
  published: false,
};

export interface Win {
  /** A team's or a bowler's. */
  readonly id: number;
  readonly reason: string;
  readonly amount: Cents;
}

export interface Wins {
  readonly wins: readonly Win[];
  /** What rounding left over, or as a negative amount what it cost. */
  readonly rounding: Cents;
}

export interface Contender {
  readonly id: number;
  /** The higher, the better. */
  readonly figure: number;
}

/** Standings that a list can pay. */
export interface TableSize extends Pick<TeamPrizes, "segment" | "division"> {
  readonly teamCount: number;
}

/** All that a list promises. A segment or a division may have gone since it was saved, and then has no teams. */
export function allottedBy({ teams, specials }: PrizeList, tables: readonly TableSize[]): Cents {
  let allotted = sum(specials.flatMap(({ places }) => places));
  for (const { segment, division, places, base, pointsPool } of teams) {
    const table = tables.find((table) => table.segment === segment && table.division === division);
    allotted += sum(places) + pointsPool + (table ? base * table.teamCount : 0);
  }
  return allotted;
}

export function winsByPlace(contenders: readonly Contender[], places: readonly Cents[], sharing: Sharing): Wins {
  const byFigure = highestFirst<Contender>(({ figure }) => figure);
  const groups = levelGroups(contenders, byFigure);
  const tied = new Set(groups.filter((group) => group.length > 1).flat());
  const { awards, rounding } = awardTo(groups, places, sharing);
  const wins = awards.map(({ item, place, prize }) => ({
    id: item.id,
    reason: `${tied.has(item) ? "tied " : ""}${ordinal(place)}`,
    amount: prize,
  }));
  return { wins: wins.filter(({ amount }) => amount > 0), rounding };
}

export function winsOfTeams(
  standings: readonly { readonly id: number; readonly place: number; readonly won: number }[],
  { places, base, pointsPool }: TeamPrizes,
  sharing: Sharing,
): Wins {
  const contenders = standings.map(({ id, place }) => ({ id, figure: -place }));
  const byPlace = winsByPlace(contenders, places, sharing);
  // Points come in fractions, and weights must be whole.
  const weights = standings.map(({ won }) => Math.max(0, Math.round(100 * won)));
  const shares = apportion(pointsPool, weights);
  const wins = [...byPlace.wins];
  for (const [index, { id, won }] of standings.entries()) {
    wins.push({ id, reason: "base", amount: base });
    wins.push({ id, reason: `${won} ${won === 1 ? "point" : "points"}`, amount: shares[index] as Cents });
  }
  return { wins: wins.filter(({ amount }) => amount > 0), rounding: byPlace.rounding };
}

export const METHODS = ["place", "points", "base-and-points", "place-and-points"] as const;
export type Method = (typeof METHODS)[number];

export interface Proposal {
  readonly fund: Cents;
  readonly currency: Currency;
  readonly by: Method;
  /** The part of the fund that goes to special prizes, from 0 to 100. */
  readonly specialsPercent: number;
  /** Bowlers have handicaps of their own. */
  readonly hasHandicaps: boolean;
  readonly tables: readonly TableSize[];
}

/** Prizes that spend the whole fund. Each table gets its part by its number of teams. */
export function proposePrizes(proposal: Proposal): Pick<PrizeList, "teams" | "specials"> {
  const { fund, currency, by, specialsPercent, hasHandicaps, tables } = proposal;
  const unit = unitOf(currency);
  const highs = hasHandicaps ? HIGHS : SCRATCH_HIGHS;
  const eachSpecial = shareOf(Math.floor((fund * specialsPercent) / 100), highs.length, "down", unit);
  const feats = eachSpecial > 0 ? highs : [];
  const specials = feats.map((feat) => ({ of: "bowlers" as const, feat, category: null, places: [eachSpecial] }));
  const counts = tables.map(({ teamCount }) => teamCount);
  const parts = apportion(fund - eachSpecial * feats.length, counts);

  const teams = tables.map(({ teamCount, ...table }, index): TeamPrizes => {
    const part = parts[index] as Cents;
    const base = by === "base-and-points" ? shareOf(part, 2 * teamCount, "down", unit) : 0;
    let forPlaces = by === "place" ? part : 0;
    if (by === "place-and-points") forPlaces = shareOf(part, 2, "down", unit);
    // Every team has paid in all season, so the last still gets half of an equal share.
    const least = shareOf(forPlaces, 2 * teamCount, "down", unit);
    const places = proposePrizeList({ fund: forPlaces, entries: teamCount, ratio: 1, least, currency });
    return { ...table, places, base, pointsPool: part - forPlaces - base * teamCount };
  });
  return { teams, specials };
}
