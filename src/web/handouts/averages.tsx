import type { JSX } from "preact";
import type { Table } from "../../league/tables.ts";
import { writtenDate } from "../../league/written-date.ts";
import type { FinalAverages } from "../../protocol/schemas/handouts.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { bowlerCell, teamCell } from "./cells.ts";
import { afterWeek, Handout, NotLoaded, useHandout } from "./handout.tsx";

/** The list that goes to the association. */
export function Averages({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["averages"], () => api().handouts.averages(id));
  if (!followed.value) return <NotLoaded title="Averages" of={followed} />;
  const { league, final, throughWeek, date, officialGames, bowlers } = followed.value;
  const sections = [
    { title: `Official, with ${officialGames} games or more`, listed: bowlers.filter(({ official }) => official) },
    { title: `Fewer than ${officialGames} games`, listed: bowlers.filter(({ official }) => !official) },
  ]
    .filter(({ listed }) => listed.length > 0)
    .map(({ title, listed }) => ({ title, tables: [tableOf(id, listed)], isWide: true }));
  const csv = (
    <a class="button" href={`/api/v1/leagues/${id}/averages.csv`} download>
      Download CSV
    </a>
  );
  return (
    <Handout
      of={followed}
      title={`${league}: ${final ? "final averages" : "averages so far"}`}
      subtitle={joined(afterWeek(throughWeek), date && writtenDate(date))}
      actions={csv}
    >
      {sections.length > 0 ? <Sections sections={sections} /> : <Notice text="Nobody has bowled yet." />}
      <p class="key">
        An average is pins over games, without the fraction. Starting figures and playoffs count. Absences and games
        with missed frames do not.
      </p>
    </Handout>
  );
}

function tableOf(id: number, bowlers: FinalAverages["bowlers"]): Table {
  const categories = bowlers.some(({ category }) => category !== null) ? ["Category"] : [];
  const rows = bowlers.map((bowler) => [
    bowlerCell(id, bowler),
    bowler.team ? teamCell(id, bowler.team) : "Substitute",
    ...categories.map(() => bowler.category ?? ""),
    bowler.games,
    bowler.pins,
    bowler.average,
    bowler.highGame ?? "",
    bowler.highSeries ?? "",
  ]);
  const header = ["Bowler", "Team", ...categories, "Games", "Pins", "Average", "High game", "High series"];
  const names = categories.length > 0 ? [0, 1, 2] : [0, 1];
  return { header, names, rows, onWideScreens: [...names.slice(2), header.length - 2, header.length - 1] };
}
