import type { JSX } from "preact";
import { sum } from "../../competition/numbers.ts";
import { keyTo } from "../../league/honours/marks.ts";
import { inHalves } from "../../league/score-text.ts";
import { type Cell, gameHeadings, type Table } from "../../league/tables.ts";
import { writtenDate } from "../../league/written-date.ts";
import { teamPath } from "../../protocol/league-links.ts";
import type { Recaps as Night } from "../../protocol/schemas/handouts.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Figures } from "../league/sections.tsx";
import { useAddressNumber } from "../ui/address.ts";
import { Select } from "../ui/choices.tsx";
import { Notice } from "../ui/notice.tsx";
import { bowlerCell, scoreCells, totalCells } from "./cells.ts";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

type Side = Night["matches"][number]["sides"][number];

/** A sheet for each pair, with the lineups filled in and boxes for the scores. */
export function Recaps({ id }: { readonly id: number }): JSX.Element {
  const [week, setWeek] = useAddressNumber("week");
  const followed = useHandout(id, ["recaps", week], () => api().handouts.recaps(id, week));
  const night = followed.value;
  if (!night) return <NotLoaded title="Recap sheets" of={followed} />;

  const choice = (
    <Select
      label="Week"
      hideLabel
      value={night.week}
      options={Array.from({ length: night.weeks }, (_, index) => [index + 1, `Week ${index + 1}`])}
      onChange={setWeek}
    />
  );
  const when = joined(`Week ${night.week}`, night.date && writtenDate(night.date), night.playoff && "Playoff");
  return (
    <Handout of={followed} class="recaps" title={`${night.league}: recap sheets`} subtitle={when} actions={choice}>
      {night.matches.length === 0 && <Notice text="This week has no matches." />}
      {night.matches.map(({ lane, sides }) => {
        const tables = sides.map((side) => tableOf(id, night, side));
        return (
          <section key={lane} class="card stack recap">
            <h2>
              Lanes {lane}-{lane + 1}
              {sides.length === 1 && " · Bye"}
              <span class="on-paper"> · {joined(night.league, when)}</span>
            </h2>
            <div class="tables">
              {tables.map((table, side) => (
                <div key={side}>
                  <Figures table={table} />
                  <p class="on-paper signature">Captain's signature</p>
                </div>
              ))}
            </div>
            <p class="key">{keyTo([{ title: "", tables }])}</p>
          </section>
        );
      })}
    </Handout>
  );
}

function tableOf(id: number, { gamesPerNight, hasHandicap, hasMatchPoints }: Night, side: Side): Table {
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
    caption: `Lane ${side.lane}: ${side.team.name}`,
    href: teamPath(id, side.team.id),
    header: [
      "Bowler",
      "Avg",
      ...(hasHandicap ? ["Hcp"] : []),
      ...gameHeadings(count),
      "Total",
      ...(hasMatchPoints ? ["Pts"] : []),
    ],
    names: [0],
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
