import { parseScore } from "../../league/score-text.ts";
import type { Score } from "../../tournament/tournament.ts";
import { averageIn, checkWidth, nameIn, placingRefusals, refuse } from "../cells.ts";
import type { Columns } from "../columns/mapping.ts";
import type { Row } from "../table.ts";

/** One bowler in one entry. */
export interface BowlerRow {
  readonly line: number;
  /** Null if the file has no such column. */
  readonly event: string | null;
  readonly entry: string | null;
  readonly name: string;
  readonly average: number | null;
  readonly category: string | null;
  readonly squad: string | null;
  readonly games: readonly Score[];
}

/** Gives the function that reads the rows under this header. */
export function rowReader(header: Row, columns: Columns, highestScore: number): (row: Row) => BowlerRow {
  const games = columns.numbered("game#").map((_, index) => index + 1);
  const hasEvents = columns.has("event");

  function read(row: Row): BowlerRow {
    const text = (role: string): string => columns.text(row, role);
    const optional = (role: string): string | null => (/^[-–—]?$/.test(text(role)) ? null : nameIn(role, text(role)));
    checkWidth(row, header);
    return {
      line: row.line,
      event: hasEvents ? nameIn("event", text("event")) : null,
      entry: optional("entry"),
      name: nameIn("bowler", text("bowler") || `${text("first-name")} ${text("surname")}`.trim()),
      average: averageIn(text("average"), highestScore),
      category: optional("category"),
      squad: optional("squad"),
      games: games.map((game) => scoreIn(game, text(`game${game}`), highestScore)),
    };
  }

  return (row) => placingRefusals(row.line, () => read(row));
}

function scoreIn(game: number, given: string, highestScore: number): Score {
  if (/^(?:dns|dnb|wd|w\/d)$/i.test(given)) return "absent";
  // A league's blind score, such as a118, has no place here.
  const score = /^a ?\d/i.test(given) ? undefined : parseScore(given);
  if (score === null || score === "absent") return score;
  if (typeof score !== "number") return refuse(`game ${game} is "${given}". Write a number, or A for absent`);
  return score <= highestScore
    ? score
    : refuse(`game ${game} is ${given}, which is over the maximum of ${highestScore}`);
}
