import { sum } from "../../competition/numbers.ts";
import { checkBowlerStart, checkTeamStart } from "../../league/checks.ts";
import { LeagueError } from "../../league/errors.ts";
import type { BowlerStart, Start, TeamStart } from "../../league/league.ts";
import { MAX_WEEKS } from "../../league/rules.ts";
import type { Bytes } from "../bytes.ts";
import { checkWidth, nameIn, refuse } from "../cells.ts";
import { BOWLER_ROLES, NAMING_ROLES, bowlerIn as nameOfBowler } from "../columns/bowler.ts";
import { listOf } from "../columns/describe.ts";
import { isChosenHeader, placeOf, type Role } from "../columns/find.ts";
import { guessBowler } from "../columns/guesses.ts";
import { AVERAGE, BOWLER, TEAM, TIED, WEEK } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { type ColumnChoice, Columns, unreadHeadings } from "../columns/mapping.ts";
import { FileError, type Notice } from "../errors.ts";
import { nameKey } from "../names.ts";
import { standingsIn } from "../printed/standings.ts";
import { PassedOver } from "../summary-rows.ts";
import { isWordy, type Row } from "../table.ts";
import { mappingOf } from "../tables/columns.ts";
import type { TableKind, TableOptions } from "../tables/kind.ts";
import { type MappedTable, readTables } from "../tables/read.ts";
import { numberUpTo } from "./rows.ts";

const MAX_ROWS = 20_000;

const GAMES = ["games", "gamesbowled", "totalgames", "gms", "gm", "g"];
const WON = ["won", "pointswon", "ptswon", "wins", "w", "points", "pts"];
const SCORES = ["scores", "lastscores", "lastgames"];
const ROLES: readonly Role[] = [
  ...BOWLER_ROLES,
  { name: "team", headings: TEAM },
  { name: "average", headings: AVERAGE, fits: ({ has }) => has("team") && has("bowler") },
  { name: "games", headings: GAMES },
  { name: "pins", headings: ["pins", "totalpins", "pinfall", "pinshdcp", "hdcppins", "total"] },
  { name: "scratchpins", headings: ["scratchpins", "scrpins"] },
  { name: "scores", headings: SCORES },
  { name: "won", headings: WON },
  { name: "lost", headings: ["lost", "pointslost", "ptslost", "losses", "l"] },
  { name: "tied", headings: TIED, fits: ({ has }) => has("lost") },
  { name: "unearned", headings: ["unearned", "unearnedpoints"] },
  { name: "week", headings: WEEK },
];

function isHeader(cells: readonly string[]): boolean {
  const keys = cells.map(meaningOf);
  const has = (...kinds: (readonly string[])[]): boolean => kinds.flat().some((heading) => keys.includes(heading));
  return has(BOWLER, TEAM, ["firstname", "lastname"]) && has(GAMES, WON, SCORES);
}

const START_TABLE: TableKind = {
  isHeader,
  rolesUnder: () => ROLES,
  needs: [
    [...NAMING_ROLES, "team"],
    ["games", "scores", "won"],
  ],
  scores: ["pins", "scratchpins", "scores", "won"],
  hasSections: true,
  readReport: standingsIn,
  guesses: (unread, columns) => (columns.has("won") ? [] : guessBowler(unread, columns)),
};

/** A bowler whom the sheet lists under a team. */
export interface Member {
  readonly team: string;
  readonly name: string;
  /** The sheet's average, where it is not the one that the pins and games make. */
  readonly enteringAverage: number | null;
}

interface StartOptions extends TableOptions {
  readonly showMembers?: (members: readonly Member[]) => void;
}

/** The figures of another program's last sheet. Bowlers and teams may share a header, or each have their own. */
export async function readStart(
  bytes: Bytes,
  highestScore: number,
  notice: Notice,
  options: StartOptions = {},
): Promise<Start> {
  try {
    return await read(bytes, highestScore, (message) => notice(`Starting figures: ${message}`), options);
  } catch (error) {
    if (error instanceof FileError) error.message = `Starting figures: ${error.message}`;
    throw error;
  }
}

async function read(bytes: Bytes, highestScore: number, notice: Notice, options: StartOptions): Promise<Start> {
  const figures = new Figures(highestScore);
  // A column's place is its place in the first header.
  const byHeading = (options.choices ?? []).filter(({ column }) => !column.startsWith("#"));
  const headers: Row[] = [];
  for await (const table of readTables(bytes, START_TABLE, options, notice)) {
    if (!table.header)
      throw new FileError("bad-header", "They need a header: bowler, games, pins, or team, won, lost.");
    headers.push(...(await readSections(table, figures, byHeading)));
  }
  const unmet = byHeading.find(({ column }) => headers.every(({ cells }) => placeOf(column, cells) < 0));
  if (unmet) throw new FileError("bad-header", `There is no column "${unmet.column}".`);
  const { week, bowlers, teams } = figures;
  if (bowlers.length + teams.length === 0) throw new FileError("unreadable-file", "There are none under the header.");
  options.showMembers?.(figures.members);
  return { week, bowlers, teams };
}

/** Returns the headers that it met. */
async function readSections(table: MappedTable, figures: Figures, byHeading: readonly ColumnChoice[]): Promise<Row[]> {
  const passedOver = new PassedOver(table.notice);
  const headers: Row[] = [];
  let { header, columns } = table;
  function beginSection(): void {
    headers.push(header);
    const unread = listOf(unreadHeadings(columns.mapping));
    if (unread) table.notice(`Not read: ${unread}.`);
  }

  beginSection();
  for await (const batch of table.rows) {
    for (const row of batch) {
      if (isHeader(row.cells) || (isWordy(row.cells) && isChosenHeader(row.cells, byHeading))) {
        header = { ...header, ...row };
        columns = new Columns(mappingOf(header, [], START_TABLE, byHeading));
        beginSection();
      } else if (passedOver.keeps(row, columns) && !figures.add(row, header, columns)) {
        passedOver.add(row.line, "it has no figures");
      }
    }
  }
  passedOver.finish();
  return headers;
}

type Cells = (role: string) => string;

class Figures {
  week: number | undefined;
  readonly bowlers: BowlerStart[] = [];
  readonly teams: TeamStart[] = [];
  readonly members: Member[] = [];
  readonly #lines = new Map<string, number>();
  readonly #highestScore: number;

  constructor(highestScore: number) {
    this.#highestScore = highestScore;
  }

  /** False for a row that has only a name. */
  add(row: Row, header: Row, columns: Columns): boolean {
    const text: Cells = (role) => columns.text(row, role);
    if (!["games", "pins", "scratchpins", "scores", "won", "lost"].some(text)) return false;
    try {
      checkWidth(row, header);
      this.#noteWeek(text("week"));
      // A table of teams may head their names with "Name".
      const bowler = nameOfBowler(row, columns);
      const isTeam = bowler === "" || (columns.has("lost") && !columns.has("games") && !columns.has("scores"));
      const kind = isTeam ? "team" : "bowler";
      const name = nameIn(kind, bowler || text("team"));
      this.#noteName(kind, name, row.line);
      if (isTeam) this.teams.push(teamIn(name, text));
      else this.#addBowler(bowlerIn(name, text, this.#highestScore), text);
      return true;
    } catch (error) {
      throw error instanceof FileError || error instanceof LeagueError ? FileError.at(row.line, error) : error;
    }
  }

  #addBowler(bowler: BowlerStart, text: Cells): void {
    this.bowlers.push(bowler);
    if (text("team") === "") return;
    const average = Math.floor(Number(text("average")));
    const isOwn = average > 0 && average <= this.#highestScore && average !== Math.floor(bowler.pins / bowler.games);
    this.members.push({ team: text("team"), name: bowler.name, enteringAverage: isOwn ? average : null });
  }

  #noteWeek(given: string): void {
    if (given === "") return;
    const week = given === "0" ? 0 : numberUpTo("week", given, MAX_WEEKS);
    this.week ??= week;
    if (week !== this.week) refuse(`this is week ${week}, and the rows above are week ${this.week}. Give one sheet`);
  }

  #noteName(kind: string, name: string, line: number): void {
    const key = `${kind} ${nameKey(name)}`;
    if (this.#lines.has(key)) refuse(`${name} is here twice, and first on line ${this.#lines.get(key)}`);
    this.#lines.set(key, line);
    if (this.#lines.size > MAX_ROWS) refuse(`there are at most ${MAX_ROWS.toLocaleString("en")} rows`);
  }
}

function bowlerIn(name: string, text: Cells, highestScore: number): BowlerStart {
  const listed = text("scores")
    .split(/[ ,;|]+/)
    .filter(Boolean);
  const scores = listed.map((score) => wholeIn("score", score));
  const pins = text("scratchpins") || text("pins");
  const areOnlyScores = scores.length > 0 && text("games") === "" && pins === "";
  const bowler = {
    name,
    games: areOnlyScores ? scores.length : wholeIn("games", text("games")),
    pins: areOnlyScores ? sum(scores) : wholeIn("pins", pins),
    ...(scores.length > 0 && { scores }),
    ...(text("won") && { points: pointsIn("won", text("won")) }),
  };
  checkBowlerStart(bowler, highestScore);
  return bowler;
}

function teamIn(name: string, text: Cells): TeamStart {
  const pins = text("pins") || text("scratchpins");
  const halves = text("tied") ? wholeIn("tied", text("tied")) / 2 : 0;
  const team = {
    name,
    won: pointsIn("won", text("won")) + halves,
    lost: pointsIn("lost", text("lost")) + halves,
    ...(text("unearned") && { unearned: pointsIn("unearned", text("unearned")) }),
    ...(pins && { pins: wholeIn("pins", pins) }),
    ...(text("scratchpins") && { scratchPins: wholeIn("scratch pins", text("scratchpins")) }),
  };
  checkTeamStart(team);
  return team;
}

/** Thousands may be set apart, as in 7,657 or 7.657. */
function wholeIn(what: string, given: string): number {
  if (given === "") refuse(`"${what}" is empty`);
  if (/^\d\.\d+E\+0\d$/i.test(given) && Number.isInteger(Number(given))) return Number(given);
  const digits = given.replace(/[.,]00?$/, "");
  if (!/^\d+$|^\d{1,3}(?:[,. ']\d{3})+$/.test(digits)) refuse(`"${given}" under "${what}" is not a whole number`);
  return Number(digits.replace(/\D/g, ""));
}

function pointsIn(what: string, given: string): number {
  if (given === "") refuse(`"${what}" is empty`);
  const [matched, whole, half] = /^(\d*)(?:[.,]00?|([.,]50?| ?½|(?:^| )1\/2))?$/.exec(given) ?? [];
  if (!matched) refuse(`"${given}" under "${what}" is not whole or half points`);
  return Number(whole) + (half ? 0.5 : 0);
}
