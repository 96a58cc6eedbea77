import type { FinalAverages } from "../../protocol/schemas/league/handouts.ts";
import type { Member } from "../../protocol/schemas/league/members.ts";
import { columnsOf, detail, type Report, type Table, words } from "../table.ts";
import { afterWeek, joined, writtenDate } from "../words.ts";
import { bowlerCell, teamCell } from "./cells.ts";

/** The list that goes to the association. */
export function averagesReport(id: number, averages: FinalAverages): Report {
  const { league, final, throughWeek, date, officialGames, bowlers } = averages;
  const sections = [
    { title: `Official, with ${officialGames} games or more`, listed: bowlers.filter(({ official }) => official) },
    { title: `Fewer than ${officialGames} games`, listed: bowlers.filter(({ official }) => !official) },
  ]
    .filter(({ listed }) => listed.length > 0)
    .map(({ title, listed }) => ({ title, tables: [tableOf(id, listed)], isWide: true }));
  return {
    title: `${league}: ${final ? "final averages" : "averages so far"}`,
    subtitle: joined(afterWeek(throughWeek), date && writtenDate(date)),
    sections,
    notes: [
      "An average is pins over games, without the fraction. Starting figures and playoffs count. Absences and games with missed frames do not.",
    ],
  };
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
  const names = [words("Bowler"), words("Team"), ...categories.map(words).map(detail)];
  return { columns: columnsOf(...names, "Games", "Pins", "Average", detail("High game"), detail("High series")), rows };
}

/** The same for a program to read: one table, whose columns are always there. */
export function averagesTable({ bowlers }: FinalAverages): Table {
  const figures = ["games", "pins", "average", "official", "high game", "high series"];
  const rows = bowlers.map(({ name, team, category, games, pins, average, official, highGame, highSeries }) => [
    name,
    team?.name ?? "",
    category ?? "",
    games,
    pins,
    average,
    official ? "yes" : "no",
    highGame ?? "",
    highSeries ?? "",
  ]);
  return { columns: columnsOf(...["bowler", "team", "category"].map(words), ...figures), rows };
}

/** The same with each bowler's full name and private details, which the association alone is sent. */
export function associationTable(averages: FinalAverages, members: readonly Member[]): Table {
  const { columns, rows } = averagesTable(averages);
  const byId = new Map(members.map((member) => [member.id, member]));
  const headings = ["membership number", "gender", "year of birth", "e-mail", "phone", "note"];
  return {
    columns: [...columns, ...headings.map(words)],
    rows: rows.map(([, ...figures], place) => {
      const { name, number, gender, birthYear, email, phone, withheld } = byId.get(
        averages.bowlers[place]?.id as number,
      ) as Member;
      const details = [number, gender, birthYear, email, phone].map((detail) => detail ?? "");
      const notes = number === null && !withheld.includes("number") ? ["membership number missing"] : [];
      if (withheld.length > 0) notes.push("some details not shared by the desk");
      return [name, ...figures, ...details, notes.join("; ")];
    }),
  };
}
