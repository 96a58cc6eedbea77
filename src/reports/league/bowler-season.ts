import { sum } from "../../competition/numbers.ts";
import type { BowlerSeason } from "../../protocol/schemas/league/handouts.ts";
import { chartOf } from "../chart.ts";
import { type Cell, columnsOf, detail, type Report, sectionOf, type Table, words } from "../table.ts";
import { joined } from "../words.ts";
import { bowledIn, gameHeadings, scoreCells, shortDate, spanOf, weekCell } from "./cells.ts";
import { teamPath } from "./links.ts";

interface Tally {
  readonly games: number;
  readonly pins: number;
}

const averageOf = ({ games, pins }: Tally): number => Math.floor(pins / games);

/** What its subtitle says after the bowler's team. */
export const aboutBowler = ({ league, category, enteringAverage, weeks }: BowlerSeason): string =>
  joined(league, category, spanOf(weeks), enteringAverage !== null && `Entering average ${enteringAverage}`);

export function bowlerSeasonReport(id: number, season: BowlerSeason): Report {
  // Games that the average does not count yet, such as a make-up that is ahead of the sheet, may be a bowler's first.
  const charted = season.weeks
    .filter(({ toDate }) => toDate.games > 0)
    .map(({ week, games, toDate }) => ({ week, games: bowledIn(games), average: averageOf(toDate) }))
    .filter(({ games }) => games.length > 0);
  const table = bowlerSeasonTable(id, season);
  return {
    title: season.bowler.name,
    subtitle: joined(season.team?.name ?? "Substitute", aboutBowler(season)),
    chart: chartOf(charted, "By week. A dot is a game, and the line is the average so far."),
    sections: table.rows.length > 0 ? [sectionOf(table)] : [],
  };
}

function bowlerSeasonTable(id: number, { weeks, start }: BowlerSeason): Table {
  const count = Math.max(0, ...weeks.map(({ games }) => games.length));
  const toDate = (tally: Tally): Cell[] => [tally.games, tally.pins, tally.games > 0 ? averageOf(tally) : ""];
  const rows: Cell[][] = start ? [["Start", ...Array(count + 5).fill(""), ...toDate(start)]] : [];
  for (const week of weeks) {
    const { team, substitute, average, handicap, games } = week;
    const href = teamPath(id, team.id);
    rows.push([
      weekCell(id, week),
      shortDate(week.date),
      substitute ? { text: `${team.name} *`, mark: "*", href } : { text: team.name, href },
      average ?? "",
      handicap ?? "",
      ...scoreCells(games, count),
      sum(bowledIn(games)) || "",
      ...toDate(week.toDate),
    ]);
  }
  const night = ["Week", "Date", detail(words("For")), detail("Avg"), "Hcp", ...gameHeadings(count), "Series"];
  return { title: "Week by week", columns: columnsOf(...night, detail("Games"), detail("Pins"), "Avg after"), rows };
}
