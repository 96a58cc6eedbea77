import { sum } from "../../competition/numbers.ts";
import { parseScore } from "../../league/score-text.ts";
import { MAX_GAMES } from "../../tournament/limits.ts";
import type { Score } from "../../tournament/tournament.ts";
import { averageIn, checkWidth, nameIn, placingRefusals, refuse } from "../cells.ts";
import { bowlerIn } from "../columns/bowler.ts";
import { meaningOf } from "../columns/languages.ts";
import type { Columns } from "../columns/mapping.ts";
import { FileError } from "../errors.ts";
import { numberUpTo } from "../league/rows.ts";
import type { Row } from "../table.ts";
import { type OptIns, optInsOf } from "./opt-ins.ts";

/** One bowler in one entry. */
export interface BowlerRow {
  readonly line: number;
  /** Null if the file has no such column. */
  readonly event: string | null;
  readonly entry: string | null;
  readonly name: string;
  readonly average: number | null;
  /** For each game, if the file gives it. */
  readonly handicap: number | null;
  readonly optIns: OptIns;
  readonly category: string | null;
  readonly squad: string | null;
  /** Which game a lone score is, if the file says. */
  readonly gameNumber: number | null;
  readonly games: readonly Score[];
}

/** Gives the function that reads the rows under this header. */
export function rowReader(header: Row, columns: Columns, highestScore: number): (row: Row) => BowlerRow {
  const scoreRoles = columns.has("score") ? ["score"] : columns.numbered("game#").map((_, index) => `game${index + 1}`);
  if (scoreRoles.length > MAX_GAMES)
    throw new FileError("bad-header", `an event has at most ${MAX_GAMES} games`, header.line);
  const hasGameNumbers = columns.has("game");
  const totalPlaces = columns.mapping.columns.flatMap(({ heading, role }, place) =>
    role === null && /total/.test(meaningOf(heading)) ? place : [],
  );
  const hasEvents = columns.has("event");

  function read(row: Row): BowlerRow {
    const text = (role: string): string => columns.text(row, role);
    const optional = (role: string): string | null => (/^[-–—]?$/.test(text(role)) ? null : nameIn(role, text(role)));
    checkWidth(row, header);
    const bowler = {
      line: row.line,
      event: hasEvents ? nameIn("event", text("event")) : null,
      entry: optional("entry"),
      name: nameIn("bowler", bowlerIn(row, columns)),
      average: averageIn(text("average"), highestScore),
      handicap: handicapIn(text("handicap"), highestScore),
      optIns: optInsOf(row, columns),
      category: optional("category"),
      squad: optional("squad"),
      gameNumber: hasGameNumbers ? numberUpTo("game", text("game"), MAX_GAMES) : null,
      games: scoreRoles.map((role) => scoreIn(role, text(role), highestScore)),
    };
    return {
      ...bowler,
      handicap: handicapOfAGame(
        bowler,
        totalPlaces.map((place) => Number(row.cells[place])),
      ),
    };
  }

  return (row) => placingRefusals(row.line, () => read(row));
}

/** Where a row's own total has its handicap only once, that is the handicap of the whole series. */
function handicapOfAGame({ handicap, games }: BowlerRow, totals: readonly number[]): number | null {
  const bowled = games.filter((game) => typeof game === "number");
  if (!handicap || bowled.length < 2 || !totals.includes(sum(bowled) + handicap)) return handicap;
  if (handicap % bowled.length === 0) return handicap / bowled.length;
  return refuse(`the total shows that the handicap ${handicap} is for the whole series. Give that of one game`);
}

function handicapIn(given: string, highestScore: number): number | null {
  const value = parseScore(given.replace(/^\+/, ""));
  if (value === null || (typeof value === "number" && value <= highestScore)) return value;
  return refuse(`the handicap "${given}" is not a whole number up to ${highestScore}`);
}

function scoreIn(role: string, given: string, highestScore: number): Score {
  const what = role === "score" ? "the score" : role.replace("game", "game ");
  if (/^(?:dn[bfps]|wd|w\/d)$/i.test(given)) return "absent";
  // A league's blind score, such as a118, has no place here.
  const score = /^a ?\d/i.test(given) ? undefined : parseScore(given);
  if (score === null || score === "absent") return score;
  if (typeof score !== "number") return refuse(`${what} is "${given}". Write a number, or A for absent`);
  return score <= highestScore ? score : refuse(`${what} is ${given}, which is over the maximum of ${highestScore}`);
}
