import { awardName } from "../../league/honours/awards.ts";
import type { Awards } from "../../protocol/schemas/league/handouts.ts";
import { columnsOf, detail, type Report, type Section, words } from "../table.ts";
import { afterWeek, joined } from "../words.ts";
import { bowlerCell, shortDate, spanOf, teamCell } from "./cells.ts";

export function awardsReport(id: number, { league, throughWeek, offered, earned }: Awards): Report {
  return {
    title: `${league}: awards`,
    subtitle: joined(afterWeek(throughWeek), spanOf(earned)),
    sections: sectionsOf(id, earned),
    notes: [
      `On offer: ${offered.map(awardName).join("; ") || "nothing"}. Scores are without handicap. Strikes and spares are known only in games scored on the lanes, and splits only where the pins were recorded.`,
    ],
  };
}

function sectionsOf(id: number, earned: Awards["earned"]): Section[] {
  return Array.from(new Set(earned.map(({ name }) => name)), (title) => {
    const rows = earned
      .filter(({ name }) => name === title)
      .map(({ bowler, team, week, date, game, gameId, score, average }) => [
        bowlerCell(id, bowler),
        teamCell(id, team),
        week,
        shortDate(date),
        { text: game ?? "All", href: gameId === null ? undefined : `/watch/${gameId}` },
        score ?? "",
        average ?? "",
      ]);
    const columns = columnsOf(words("Bowler"), detail(words("Team")), "Week", "Date", "Game", "Score", "Avg");
    return { title, tables: [{ columns, rows }] };
  });
}
