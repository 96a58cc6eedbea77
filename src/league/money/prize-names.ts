import type { Feat, SpecialPrize, TeamPrizes } from "./prize-list.ts";

export const FEAT_NAMES: Readonly<Record<Feat, string>> = {
  scratchSeries: "High scratch series",
  scratchGame: "High scratch game",
  handicapSeries: "High handicap series",
  handicapGame: "High handicap game",
  average: "High average",
  mostImproved: "Most improved",
};

export function nameOfTable({ segment, division }: Pick<TeamPrizes, "segment" | "division">): string {
  const part = segment === null ? "Season" : `Segment ${segment}`;
  return division === null ? part : `${part}, ${division}`;
}

export function nameOfSpecial({ of, feat, category }: SpecialPrize): string {
  const who = of === "teams" ? "teams" : category;
  return who === null ? FEAT_NAMES[feat] : `${FEAT_NAMES[feat]}, ${who}`;
}
