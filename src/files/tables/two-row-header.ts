import { NUMBERED_GAME } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { splitCells } from "../csv-rows.ts";
import { headingOver, isWeekHeading } from "../games/wide-columns.ts";
import type { HeadedTable, Row } from "../table.ts";

/** Where the games' headings come round again under a row of weeks, each is given its week: `Week 2 Game 1`. */
export function headerWithWeeks({ header, above }: HeadedTable): Row {
  const numbers = header.cells.map((cell) => NUMBERED_GAME.exec(meaningOf(cell))?.slice(1).find(Boolean));
  const upper = splitCells(above.at(-1)?.text ?? "", header.delimiter ?? "\t") ?? [];
  if (numbers.filter((number) => number === "1").length < 2 || upper.filter(isWeekHeading).length < 2) return header;
  const cells = header.cells.map((cell, place) => {
    const week = headingOver(place, upper);
    return numbers[place] && isWeekHeading(week) ? `${week} Game ${numbers[place]}` : cell;
  });
  return { ...header, cells };
}
