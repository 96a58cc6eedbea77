import type { Usage, UsageRow } from "../protocol/schemas/desk.ts";
import { columnsOf, type Table, words } from "./table.ts";
import { dayName } from "./words.ts";

const KIND_NAMES: Readonly<Record<string, string>> = {
  open: "Open play",
  games: "By the game",
  minutes: "By the minute",
  league: "League",
  tournament: "Tournament",
};

/** Every row, for a spreadsheet. */
export function usageTable({ rows }: Usage): Table {
  return {
    columns: columnsOf(words("date"), "lane", words("kind"), "games", "hours"),
    rows: rows.map(({ date, lane, kind, games, hours }) => [date, lane, kind, games, hours]),
  };
}

export function usageTotals({ rows }: Usage): Table[] {
  const byLane = rows.toSorted((a, b) => a.lane - b.lane);
  return [
    totalsBy("Day", rows, ({ date }) => dayName(date)),
    totalsBy("Lane", byLane, ({ lane }) => `Lane ${lane}`),
    totalsBy("Kind of play", rows, ({ kind }) => KIND_NAMES[kind] ?? kind),
  ];
}

function totalsBy(heading: string, all: readonly UsageRow[], nameOf: (row: UsageRow) => string): Table {
  const totals = new Map([...all.map(nameOf), "Total"].map((name) => [name, { games: 0, hours: 0 }]));
  for (const row of all) {
    for (const name of [nameOf(row), "Total"]) {
      const { games = 0, hours = 0 } = totals.get(name) ?? {};
      totals.set(name, { games: games + row.games, hours: hours + row.hours });
    }
  }
  const rows = Array.from(totals, ([name, { games, hours }]) => [name, games, hours.toFixed(2)]);
  return {
    title: `By ${heading.toLowerCase()}`,
    columns: columnsOf(words(heading), "Games", "Hours"),
    rows,
    lineAfter: rows.length - 2,
  };
}
