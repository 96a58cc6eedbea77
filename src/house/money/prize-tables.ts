import type { TableSize, TeamPrizes } from "../../league/money/prize-list.ts";
import { byName } from "../../league/standings.ts";
import type { LeagueState } from "../leagues/log/state.ts";

type TableName = Pick<TeamPrizes, "segment" | "division">;

/** Standings that can pay prizes. */
export interface PrizeTable extends TableName {
  readonly firstWeek: number;
  readonly lastWeek: number;
  /** Those that are still in the league in its last week. */
  readonly teamIds: readonly number[];
}

/** The whole season and each segment, for all teams and for each division. */
export function prizeTablesOf({ rules, weeks, divisions, rosters }: LeagueState): PrizeTable[] {
  const starts = [...new Set([1, ...rules.segmentStarts])].filter((week) => week <= weeks.length).sort((a, b) => a - b);
  const segments = starts.map((firstWeek, index) => ({
    segment: index + 1,
    firstWeek,
    lastWeek: (starts[index + 1] ?? weeks.length + 1) - 1,
  }));
  const spans = [{ segment: null, firstWeek: 1, lastWeek: weeks.length }, ...(segments.length > 1 ? segments : [])];
  const tables: PrizeTable[] = [];
  for (const span of spans) {
    const inLeague = [...(weeks[span.lastWeek - 1]?.rosters ?? rosters).keys()];
    for (const division of [null, ...[...new Set(divisions.values())].sort(byName)]) {
      const teamIds = inLeague.filter((id) => division === null || divisions.get(id) === division);
      if (teamIds.length > 0) tables.push({ ...span, division, teamIds });
    }
  }
  return tables;
}

export const sizesOfTables = (league: LeagueState): TableSize[] =>
  prizeTablesOf(league).map(({ segment, division, teamIds }) => ({ segment, division, teamCount: teamIds.length }));

export const tableFor = (tables: readonly PrizeTable[], { segment, division }: TableName): PrizeTable | undefined =>
  tables.find((table) => table.segment === segment && table.division === division);
