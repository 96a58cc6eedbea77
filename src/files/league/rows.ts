import { isScore, MAX_GAMES, type Score } from "../../league/league.ts";
import { MAX_WEEKS } from "../../league/rules.ts";
import { parseScore, SCORE_SPELLINGS } from "../../league/score-text.ts";
import { FileError } from "../errors.ts";
import { checkNotAnError } from "../mangled.ts";
import { headerKey, type Row } from "../table.ts";

/** One bowler's night, as a row of the secretary's spreadsheet has it. */
export interface NightRow {
  readonly line: number;
  readonly week: number;
  readonly lane: number;
  readonly team: string;
  /** Null for a vacancy. */
  readonly bowler: string | null;
  readonly average: number | null;
  readonly games: readonly (Score | null)[];
}

const SPELLINGS = {
  week: ["week", "wk", "weekno", "weeknumber"],
  lane: ["lane", "ln", "laneno", "lanenumber", "startinglane"],
  team: ["teamname", "team", "teamno"],
  bowler: ["bowler", "bowlername", "bowlersname", "name", "player", "playername"],
  average: ["entering", "entry", "ent", "starting", "start", "book", "opening", "initial", ""].flatMap((kind) =>
    ["average", "avg", "ave"].map((word) => kind + word),
  ),
};

const GAME = /^(?:game|gm|g|score)(?:no)?(\d+)$|^(\d+)(?:st|nd|rd|th)?(?:game|gm)?$/;
const MAX_NAME_LENGTH = 255;
/** Columns that a secretary keeps beside ours, and that are worked out here or have no bearing on the sheet. */
const UNNEEDED = /total|series|pins|points|pts|handicap|hdcp|hcp|hcap|scratch|date|note|comment|remark/;

function columnsIn(cells: readonly string[]): Record<keyof typeof SPELLINGS, number | undefined> & { games: number[] } {
  const keys = cells.map(headerKey);
  const find = (spellings: readonly string[]): number | undefined =>
    spellings.map((spelling) => keys.indexOf(spelling)).find((column) => column >= 0);
  const games = keys
    .flatMap((key, column) => (GAME.test(key) ? column : []))
    .sort((a, b) => gameNumber(keys[a]) - gameNumber(keys[b]));
  return {
    week: find(SPELLINGS.week),
    lane: find(SPELLINGS.lane),
    team: find(SPELLINGS.team),
    bowler: find(SPELLINGS.bowler),
    average: find(SPELLINGS.average),
    games,
  };
}

const gameNumber = (key = ""): number => Number(/\d+/.exec(key)?.[0]);

export function isLeagueHeader(cells: readonly string[]): boolean {
  const { games, ...named } = columnsIn(cells);
  return Object.values(named).filter((column) => column !== undefined).length >= 3;
}

/** The headings that may hold something, such as an average under another name, and are not read. */
export function unreadColumns(header: readonly string[]): string[] {
  const read = Object.values(columnsIn(header)).flat();
  return header.filter(
    (heading, column) => headerKey(heading) && !read.includes(column) && !UNNEEDED.test(headerKey(heading)),
  );
}

/** Gives the function that reads the rows under this header. */
export function rowReader(
  { cells: header, line: headerLine, delimiter }: Row,
  highestScore: number,
): (row: Row) => NightRow {
  const columns = columnsIn(header);
  const missing =
    (["week", "lane", "team", "bowler"] as const).find((name) => columns[name] === undefined) ??
    (columns.games.length === 0 && "game1");
  if (missing)
    throw new FileError(
      "bad-header",
      `there is no column "${missing}". The columns are week, lane, team, bowler, average, game1, game2 and so on`,
      headerLine,
    );
  const keys = header.map(headerKey);
  const twice = keys.find(
    (key, column) => Object.values(SPELLINGS).flat().includes(key) && keys.indexOf(key) !== column,
  );
  if (twice) throw new FileError("bad-header", `two columns are headed "${twice}"`, headerLine);
  if (columns.games.length > MAX_GAMES || columns.games.some((column, game) => gameNumber(keys[column]) !== game + 1)) {
    throw new FileError(
      "bad-header",
      `the games must be numbered 1, 2, 3 and so on, each once, up to ${MAX_GAMES}`,
      headerLine,
    );
  }

  return ({ line, cells }) => {
    const refuse = (reason: string): never => {
      throw new FileError("bad-cell", reason, line);
    };
    const text = (column: number | undefined): string => (cells[column ?? -1] ?? "").replace(/\s+/g, " ");
    const counting = (name: "week" | "lane", most: number): number => {
      const given = text(columns[name]);
      const value = parseScore(given.replace(/^(?:week|wk|lane|#)\.? ?/i, ""));
      return typeof value === "number" && value >= 1 && value <= most
        ? value
        : refuse(given ? `the ${name} "${given}" is not a number from 1 to ${most}` : `the ${name} is empty`);
    };
    const name = (what: "team" | "bowler"): string => {
      const given = text(columns[what]);
      checkNotAnError(given, line);
      if (given.length > MAX_NAME_LENGTH || given.includes("\0"))
        refuse(`a name is at most ${MAX_NAME_LENGTH} characters of text`);
      return given || refuse(`the ${what} is empty`);
    };
    const score = (column: number, game: number): Score | null => {
      const value = parseScore(text(column));
      if (value === undefined) return refuse(`game ${game + 1} is "${text(column)}". Write ${SCORE_SPELLINGS}`);
      return value === null || isScore(value, highestScore)
        ? value
        : refuse(
            `game ${game + 1} is ${text(column)}, which is over the maximum${typeof value === "number" ? ` of ${highestScore}` : ""}`,
          );
    };
    const average = (): number | null => {
      const given = text(columns.average);
      const value = /^\d+[.,]\d\d?$/.test(given) ? Number.parseInt(given, 10) : parseScore(given);
      if (value === null || value === 0) return null;
      return typeof value === "number" && value <= highestScore
        ? value
        : refuse(`the average "${given}" is not a number up to ${highestScore}`);
    };

    if (delimiter && cells.slice(header.length).some(Boolean))
      refuse(
        `this row has more cells than the header's ${header.length}. Put a name that holds the separator in quotes`,
      );
    const [week, lane, team, games] = [
      counting("week", MAX_WEEKS),
      counting("lane", 999),
      name("team"),
      columns.games.map(score),
    ];
    const isVacancy =
      games.includes("vacant") &&
      games.every((game) => game === "vacant" || game === null) &&
      /^(?:|v|vacan(?:t|cy)\b.*)$/i.test(text(columns.bowler));
    return { line, week, lane, team, bowler: isVacancy ? null : name("bowler"), average: average(), games };
  };
}
