import { AVERAGE, TIED } from "../columns/headings.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { nameKey } from "../names.ts";
import { PassedOver } from "../summary-rows.ts";
import type { Row } from "../table.ts";
import { placeHeaded, placesOfGames, SEASON_PINS } from "./arithmetic.ts";
import { GAME_COUNT, holdsNames } from "./headings.ts";
import type { Heading, PrintedTable } from "./printed-table.ts";
import { type GroupedRow, rowsOf, unfit } from "./rows.ts";
import { amountIn, isNumber } from "./words.ts";

const COLUMNS = [
  "team",
  "bowler",
  "average",
  "games",
  "pins",
  "scratch pins",
  "won",
  "lost",
  "tied",
  "unearned",
  "week",
] as const;
type Figures = { readonly line: number } & Partial<Record<(typeof COLUMNS)[number], string | number | undefined>>;

const PART_OF_SEASON = /\bweeks \d+ to \d+$/i;
const TEAM_PINS = /^(?:total|scratch|scr|hdcp|hcp|handicap|pins|pinfall|with|w)+$/;

/** A standings sheet's teams and rosters as one table of starting figures, header first. */
export function standingsIn(all: readonly PrintedTable[], notice: Notice): Row[] {
  const passedOver = new PassedOver(notice);
  const ofTeams = all.filter(({ headings }) => placesOfWon(headings).length > 0 && !isRoster(headings));
  const teams = withPartsAdded(rowsOf(ofTeams, passedOver).filter(isSomebody), notice);
  const spellings = new Map(teams.map(({ team }) => [nameKey(String(team)), team]));
  const rosters = all.filter(({ headings }) => isRoster(headings));
  const members = rowsOf(rosters, passedOver, (title) => spellings.has(nameKey(title))).filter(isSomebody);
  const bowlers = members.map((row) => bowlerIn(row, spellings.get(nameKey(teamOf(row))) ?? teamOf(row)));
  const [first] = [...ofTeams, ...rosters];
  if (!first) {
    const wanted = "teams with Won and Lost, or bowlers with Games and Pins";
    throw new FileError("unreadable-file", `This report has no table of ${wanted}.`);
  }
  if (ofTeams.length === 0) notice("No table of teams with Won and Lost was found, so they begin at 0.");
  passedOver.finish();
  const rows = [...teams, ...withoutRepeats(bowlers)];
  return [
    { line: first.line, cells: COLUMNS },
    ...rows.map((row) => ({ line: row.line, cells: COLUMNS.map((column) => String(row[column] ?? "")) })),
  ];
}

const placeOfPins = (headings: readonly Heading[]): number =>
  placeHeaded(headings, placesOfGames(headings).length > 0 ? SEASON_PINS : [...SEASON_PINS, "total"]);

const isRoster = (headings: readonly Heading[]): boolean =>
  headings.some(({ holds }) => holds === "bowler") &&
  placeHeaded(headings, GAME_COUNT) >= 0 &&
  placeOfPins(headings) >= 0;

/** Each column of points won that has one of points lost beside it. */
function placesOfWon(headings: readonly Heading[]): number[] {
  const isWon = ({ key }: Heading): boolean => /(?:won|wins|^w)$/.test(key) && !key.startsWith("games");
  const isLost = (heading?: Heading): boolean => /(?:lost|losses|^l)$/.test(heading?.key ?? "");
  if (!headings.some(holdsNames)) return [];
  return headings.flatMap((heading, place) => (isWon(heading) && isLost(headings[place + 1]) ? place : []));
}

function nameIn({ cells, table: { headings } }: GroupedRow): string {
  const wanted = isRoster(headings) || !headings.some(({ holds }) => holds === "team") ? "bowler" : "team";
  const parts = cells.filter((_, place) => headings[place]?.holds === wanted);
  return parts
    .join(" ")
    .replace(/ \((?:reserve|dropped)\)$/, "")
    .trim();
}

const isSomebody = (row: GroupedRow): boolean => nameIn(row) !== "";

const teamOf = ({ cells, table, team }: GroupedRow): string =>
  cells[table.headings.findIndex(({ holds }) => holds === "team")] ?? team;

function amountAt(row: GroupedRow, place: number): number | undefined {
  const cell = row.cells[place];
  if (!cell || /^[-–—]+$/.test(cell)) return undefined;
  if (!isNumber(cell)) throw unfit(row, row.table);
  return amountIn(cell);
}

function bowlerIn(row: GroupedRow, team: Figures["team"]): Figures {
  const { headings, week } = row.table;
  const games = amountAt(row, placeHeaded(headings, GAME_COUNT));
  const pins = amountAt(row, placeOfPins(headings));
  const average = amountAt(row, placeHeaded(headings, AVERAGE));
  const won = amountAt(row, placeHeaded(headings, ["pts", "points", "matchpoints"]));
  const hasNotBowled = !games && !pins;
  return {
    line: row.line,
    team,
    bowler: nameIn(row),
    average,
    won,
    week,
    ...(hasNotBowled ? { games: 0, pins: 0 } : { games, pins }),
  };
}

/** Of a part of the season and the year to date, the year has more points. Of two totals of pins, the greater has handicap. */
function teamIn(row: GroupedRow): Figures {
  const { headings, week } = row.table;
  const records = placesOfWon(headings).map((place) => ({ won: amountAt(row, place), lost: amountAt(row, place + 1) }));
  const pointsOf = ({ won = 0, lost = 0 }: (typeof records)[number]): number => won + lost;
  const [record] = records.toSorted((a, b) => pointsOf(b) - pointsOf(a));
  const unearned = amountAt(
    row,
    headings.findIndex(({ key }) => key.includes("earned")),
  );

  const totals = headings.flatMap(({ key }, place) =>
    TEAM_PINS.test(key) ? { key, pins: amountAt(row, place) ?? 0 } : [],
  );
  const [most, next] = totals.toSorted((a, b) => b.pins - a.pins);
  const hasPins = totals.some(({ key }) => /pin|total|scr/.test(key));
  const scratch = most && next && next.pins > most.pins / 3 ? next : most?.key.startsWith("scr") ? most : undefined;
  const pins = hasPins ? { pins: most?.pins, "scratch pins": scratch?.pins } : {};
  return {
    line: row.line,
    team: nameIn(row),
    tied: amountAt(row, placeHeaded(headings, TIED)),
    unearned,
    week,
    ...record,
    ...pins,
  };
}

/** Our own sheet has a table for each part of a split season. */
function withPartsAdded(rows: readonly GroupedRow[], notice: Notice): Figures[] {
  if (rows.some(({ table }) => placesOfWon(table.headings).length > 1))
    notice("The sheet has several columns of points won. Those of the whole season were read.");
  if (!rows.every(({ table }) => PART_OF_SEASON.test(table.title))) return withoutRepeats(rows.map(teamIn));
  return groupBy(rows.map(teamIn), ({ team }) => team).map((parts) => {
    const whole: Figures = { ...parts[0] };
    for (const column of ["won", "lost", "tied", "unearned", "pins"] as const)
      whole[column] = parts.reduce((total, part) => total + Number(part[column] ?? 0), 0);
    return whole;
  });
}

/** A list of averages shows the rosters' figures again. Two rows that disagree are left for the reader to refuse. */
function withoutRepeats(rows: readonly Figures[]): Figures[] {
  const keyOf = ({ team, bowler, games, pins, won, lost }: Figures): string =>
    (bowler ? [bowler, games, pins] : [team, won, lost]).join("\n");
  return groupBy(rows, keyOf).map((same) => same.find(({ team }) => team) ?? same[0]);
}
