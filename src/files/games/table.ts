import { NAMING_ROLES, namesBowlers } from "../columns/bowler.ts";
import { type Guess, guessBowler, guessDate, guessScores, isAName, type UnreadColumn } from "../columns/guesses.ts";
import type { Columns } from "../columns/mapping.ts";
import { hasYear } from "../dates.ts";
import { programOf } from "../programs/programs.ts";
import type { TableKind } from "../tables/kind.ts";
import { BALL_ROLES, GAME_ROLES, isGameHeader, TOTAL_ROLES } from "./columns.ts";
import type { GameFileOptions } from "./record.ts";

const SCORES = [...TOTAL_ROLES, ...BALL_ROLES];

export function gamesTable({ bowler, asksAboutDates }: GameFileOptions): TableKind {
  /** Games that are only counted need their dates only to tell the nights apart. */
  function datesThatMatter(unread: readonly UnreadColumn[], columns: Columns): Guess[] {
    if (columns.has("of-week#")) return [];
    if (asksAboutDates || !SCORES.some((role) => columns.has(role))) return guessDate(unread, columns);
    if (columns.has("week") || columns.has("game#")) return [];
    const varied = unread.filter(({ cells }) => new Set(cells).size > 1);
    return guessDate(varied, columns);
  }

  return {
    isHeader: isGameHeader,
    rolesUnder: (header) => [...(programOf(header)?.roles ?? []), ...GAME_ROLES],
    needs: [SCORES],
    scores: SCORES,
    readsLines: true,
    guesses(unread, columns, rows) {
      const isNamed = bowler !== undefined || columns.has("of-bowler#") || columns.has("frame#bowler");
      const hasOtherLayout = [...BALL_ROLES, "of-bowler#", "of-week#"].some((role) => columns.has(role));
      const scores = hasOtherLayout ? [] : guessScores(unread, columns, rows);
      const names = isNamed ? [] : guessBowler(unread, columns);
      const isNameless = !isNamed && names.length === 0 && !namesBowlers(columns);
      return [
        ...(isNameless ? withHeadingsAsBowlers(scores, columns) : scores),
        ...names,
        ...datesThatMatter(unread, columns),
      ];
    },
    writtenOnce: [...NAMING_ROLES, "date", "week"],
    continues: (row, columns) => !columns.has("night") && Number(columns.cell(row, "game")) > 1,
    impliedBy(sheet, sheetsRead, { columns }): Record<string, string> {
      if (hasYear(sheet)) return { date: sheet };
      const namesNobody = bowler === undefined && !columns.some(({ role }) => /bowler|name/.test(role ?? ""));
      if (namesNobody && sheetsRead.length > 1 && sheetsRead.every(isAName)) return { bowler: sheet };
      return sheetsRead.length > 1 ? { week: sheet } : {};
    },
  };
}

/** Several columns of scores under plain words, in a table that names nobody, are most likely a bowler's each. */
function withHeadingsAsBowlers(scores: readonly Guess[], { mapping }: Columns): readonly Guess[] {
  const areNames =
    scores.length > 1 && scores.every(({ place }) => /^\D+$/.test(mapping.columns[place]?.heading ?? ""));
  return areNames ? scores.map(({ place }, index) => ({ role: `of-bowler${index + 1}`, place })) : scores;
}
