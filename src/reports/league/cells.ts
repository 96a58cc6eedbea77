import { type CountedScore, marked } from "../marks.ts";
import type { Annotated, Cell } from "../table.ts";
import { bowlerPath, recapsPath, teamPath } from "./links.ts";

interface Named {
  readonly id: number;
  readonly name: string;
}

type Scores = readonly (CountedScore | null)[];

export const gameHeadings = (count: number): string[] => Array.from({ length: count }, (_, game) => `G${game + 1}`);

export const teamCell = (league: number, { id, name }: Named): Cell => ({ text: name, href: teamPath(league, id) });

export function bowlerCell(league: number, bowler: Named | null, note?: string): Annotated {
  const text = [bowler?.name ?? "Vacant", note].filter(Boolean).join(" ");
  return { text, href: bowler ? bowlerPath(league, bowler.id) : undefined };
}

/** Such as "Mar 4", for a column whose page gives the year. */
export function shortDate(date: string | null): string {
  return date ? new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone: "UTC" }) : "";
}

/** Such as "Sep 2026 – Apr 2027". */
export function spanOf(weeks: readonly { readonly date: string | null }[]): string {
  const parts = { month: "short", year: "numeric", timeZone: "UTC" } as const;
  const dates = weeks.flatMap(({ date }) => date ?? []).sort();
  const ends = [...dates.slice(0, 1), ...dates.slice(-1)];
  return [...new Set(ends.map((date) => new Date(date).toLocaleDateString(undefined, parts)))].join(" – ");
}

export function weekCell(
  league: number,
  { week, playoff }: { readonly week: number; readonly playoff: boolean },
): Cell {
  const href = recapsPath(league, week);
  return playoff ? { text: `${week}†`, mark: "†", href } : { text: week, href };
}

export function scoreCells(scores: Scores, count: number): Cell[] {
  return Array.from({ length: count }, (_, game) => {
    const score = scores[game];
    return score ? marked(score) : "";
  });
}

export function totalCells(totals: readonly (number | null)[], forfeited: readonly number[], count: number): Cell[] {
  return Array.from({ length: count }, (_, game) =>
    forfeited.includes(game + 1) ? { text: "F", mark: "F" } : (totals[game] ?? ""),
  );
}

export const bowledIn = (scores: Scores): number[] =>
  scores.flatMap((score) => (score?.kind === "bowled" ? score.pins : []));
