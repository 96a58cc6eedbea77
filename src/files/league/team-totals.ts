import type { Score, TeamTotals } from "../../league/league.ts";
import { nameKey } from "../../league/near-names.ts";

/** In place of a bowler's name, these mark the rows of a team whose bowlers' games are not known. */
export const TEAM_ROW = "(team)";
export const HANDICAP_ROW = "(handicap)";

export const isOfTeam = (bowler: string | null): boolean =>
  bowler !== null && [TEAM_ROW, HANDICAP_ROW].includes(nameKey(bowler));

/** What one team's rows of a night give as its totals. */
export function totalsIn(
  rows: readonly { readonly bowler: string | null; readonly games: readonly (Score | null)[] }[],
  gameCount: number,
): TeamTotals | undefined {
  const [scratch, handicap] = [TEAM_ROW, HANDICAP_ROW].map((mark) => {
    const games = rows.find(({ bowler }) => bowler !== null && nameKey(bowler) === mark)?.games;
    return games?.slice(0, gameCount).map((figure) => (typeof figure === "number" ? figure : null));
  });
  return scratch || handicap ? { scratch: scratch ?? [], ...(handicap && { handicap }) } : undefined;
}
