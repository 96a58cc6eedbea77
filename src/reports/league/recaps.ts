import { sum } from "../../competition/numbers.ts";
import { inHalves } from "../../league/score-text.ts";
import type { Recaps } from "../../protocol/schemas/league/handouts.ts";
import { type Cell, columnsOf, type Section, type Table, words } from "../table.ts";
import { joined, writtenDate } from "../words.ts";
import { bowlerCell, gameHeadings, scoreCells, totalCells } from "./cells.ts";
import { teamPath } from "./links.ts";

type Side = Recaps["matches"][number]["sides"][number];

export const nightInWords = ({ week, date, playoff }: Recaps): string =>
  joined(`Week ${week}`, date && writtenDate(date), playoff && "Playoff");

/** A section for each pair. */
export function recapSections(id: number, night: Recaps): Section[] {
  return night.matches.map(({ lane, sides }) => ({
    title: joined(`Lanes ${lane}-${lane + 1}`, sides.length === 1 && "Bye"),
    tables: sides.map((side) => recapTable(id, night, side)),
  }));
}

function recapTable(id: number, { gamesPerNight, hasHandicap, hasMatchPoints }: Recaps, side: Side): Table {
  const count = Math.max(gamesPerNight, side.totals.length);
  const handicapColumn = (cell: Cell): Cell[] => (hasHandicap ? [cell] : []);
  const pointsColumn = (cell: Cell): Cell[] => (hasMatchPoints ? [cell] : []);
  const row = (title: string, games: readonly Cell[], total: Cell): Cell[] => [
    title,
    "",
    ...handicapColumn(""),
    ...games,
    total,
    ...pointsColumn(""),
  ];
  const totalsRow = (title: string, games: readonly (number | null)[]): Cell[] =>
    row(title, totalCells(games, side.forfeited, count), totalOf(games, count));

  const lines = side.lines.map(({ slot, bowler, substitute, average, handicap, games, points }): Cell[] => [
    substitute ? { ...bowlerCell(id, bowler, "*"), mark: "*" } : bowlerCell(id, bowler, slot ? "" : "(reserve)"),
    average ?? "",
    ...handicapColumn(handicap ?? ""),
    ...scoreCells(games, count),
    side.totals.some((total) => total !== null) ? sum(games.flatMap((score) => score?.pins ?? [])) || "" : "",
    ...pointsColumn(points === null ? "" : inHalves(points)),
  ]);
  const handicaps = Array.from({ length: count }, (_, game) => {
    const [total = null, scratch = null] = [side.totals[game], side.scratch[game]];
    return total === null || scratch === null ? side.handicap : total - scratch;
  });
  const blanks = Array<Cell>(count).fill("");
  return {
    title: `Lane ${side.lane}: ${side.team.name}`,
    href: teamPath(id, side.team.id),
    signedBy: "Captain",
    columns: columnsOf(
      words("Bowler"),
      "Avg",
      hasHandicap && "Hcp",
      ...gameHeadings(count),
      "Total",
      hasMatchPoints && "Pts",
    ),
    rows: [
      ...lines,
      // Room to write in a substitute.
      ...(side.points === null ? [row("", blanks, "")] : []),
      ...(hasHandicap ? [totalsRow("Scratch", side.scratch), totalsRow("Handicap", handicaps)] : []),
      totalsRow("Total", side.totals),
      row("Points won", blanks, side.points === null ? "" : inHalves(side.points)),
    ],
  };
}

/** Empty until every game has its figure, so that there is room to write it. */
function totalOf(games: readonly (number | null)[], count: number): Cell {
  const known = games.filter((pins) => pins !== null);
  return known.length === count ? sum(known) : "";
}
