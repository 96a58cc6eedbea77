import { MAX_WEEKS } from "../../league/rules.ts";
import type { Bytes } from "../bytes.ts";
import { checkWidth, nameIn, placingRefusals, refuse } from "../cells.ts";
import { MEMBER_NUMBER_ROLE, NAMING_ROLES } from "../columns/bowler.ts";
import { listOf } from "../columns/describe.ts";
import type { Role } from "../columns/find.ts";
import type { Columns } from "../columns/mapping.ts";
import { type DateOrder, DateReader, hasYear } from "../dates.ts";
import { FileError, type Notice } from "../errors.ts";
import { isGameHeader } from "../games/columns.ts";
import type { Row } from "../table.ts";
import type { TableKind, TableOptions } from "../tables/kind.ts";
import { eachRow, readTables } from "../tables/read.ts";
import { LEAGUE_TABLE, numberOfSheet, unexpectedHeadings } from "./columns.ts";
import { withDays } from "./days.ts";
import { type BowlerRow, bowlerRowReader, type Meeting, meetingIn, numberUpTo } from "./rows.ts";
import { SeriesCheck } from "./series-check.ts";

/** Enough for 200 teams of five with a game a row. */
const MAX_ROWS = 4000;

const VACANCY = /^vacan(?:t|cy)\b/i;
const ABSENTEE = /^(?:blind|absent(?:ee)?|dummy)(?: ?(?:score|bowler|\d+))?$/i;
const SUBSTITUTE_MARK = / ?[([](?:s|sub|substitute)\.?[)\]]$/i;

/** The night that a file is read for. */
export interface WantedNight {
  readonly week: number;
  readonly date: string | null;
  /** Those of the season's other nights. */
  readonly otherDates: readonly string[];
  readonly highestScore: number;
}

/** A row of one night's file. The league knows its own rosters and schedule, so the file need not. */
export interface WeekRow extends BowlerRow {
  /** Empty if the file does not say. */
  readonly team: string;
  readonly meeting: Meeting | null;
  /** The membership number, or empty. */
  readonly number: string;
}

export interface WeekFile {
  readonly rows: readonly WeekRow[];
  readonly hasGameRows: boolean;
  /** Whether each row says which week it is of. */
  readonly hasWeeks: boolean;
  /** The lines above the header. */
  readonly titles: readonly string[];
}

/** A lane system may print what an absentee counts for as a score, and say so in a column of its own. */
const ATTENDANCE_ROLES: readonly Role[] = [
  { name: "absent", headings: ["absent", "absentee", "blind"] },
  { name: "attendance", headings: ["attendance", "status", "bowlertype", "scoretype", "type"] },
];

const NIGHT_TABLE: TableKind = {
  ...LEAGUE_TABLE,
  isHeader: (cells) => LEAGUE_TABLE.isHeader(cells) || isGameHeader(cells),
  rolesUnder: (header) => [...LEAGUE_TABLE.rolesUnder(header), MEMBER_NUMBER_ROLE, ...ATTENDANCE_ROLES],
  needs: [NAMING_ROLES, ["game#", "score"]],
  // Sheets that are merely numbered may be the teams' or the lanes'.
  impliedBy(sheet): Record<string, string> {
    if (hasYear(sheet)) return { date: sheet };
    const { number, isOfWeek } = numberOfSheet(sheet);
    return number && isOfWeek ? { week: number } : {};
  },
};

/** One night's scores. Of a file that holds several nights, the others are passed over. */
export async function readNight(
  bytes: Bytes,
  wanted: WantedNight,
  notice: Notice,
  options: TableOptions = {},
): Promise<WeekFile> {
  const rows: WeekRow[] = [];
  const otherWeeks = new Set<number>();
  const titles: string[] = [];
  const series = new SeriesCheck();
  let hasGameRows = false;
  let hasWeeks = false;
  for await (const table of readTables(bytes, NIGHT_TABLE, options, notice)) {
    if (!table.header)
      throw new FileError("bad-header", "The file has no header. It needs the columns bowler, game1, game2 and so on.");
    const { header, columns } = table;
    hasGameRows = columns.has("score");
    hasWeeks = columns.has("week");
    titles.push(...table.above.map(({ text }) => text));
    const unread = listOf(unexpectedHeadings(columns));
    if (unread) table.notice(`Not read: ${unread}.`);
    const read = weekRowReader(header, columns, wanted.highestScore);
    const checkSeries = series.under(columns);
    await eachRow(table, (row) =>
      placingRefusals(row.line, () => {
        checkWidth(row, header);
        const week = columns.has("week") ? numberUpTo("week", columns.text(row, "week"), MAX_WEEKS) : wanted.week;
        if (week !== wanted.week) {
          otherWeeks.add(week);
          return;
        }
        const night = read(row);
        checkSeries(row, night);
        rows.push(night);
      }),
    );
  }
  const others = `${otherWeeks.size > 1 ? "weeks" : "week"} ${[...otherWeeks].join(", ")}`;
  if (rows.length === 0) {
    const reason =
      otherWeeks.size > 0 ? `The file has ${others}, and not week ${wanted.week}.` : "The file has no scores.";
    throw new FileError("unreadable-file", reason);
  }
  if (otherWeeks.size > 0) notice(`Only week ${wanted.week} was read, and not ${others}.`);
  for (const warning of series.warnings()) notice(warning);

  const dated = withDays(rows, options.dates ?? orderThatFits(rows, wanted), notice);
  const ofNight = withoutOtherNights(dated, wanted, notice);
  if (ofNight.length > MAX_ROWS)
    throw new FileError("file-too-large", `A night has at most ${MAX_ROWS.toLocaleString("en")} rows.`);
  return { rows: ofNight, hasGameRows, hasWeeks, titles };
}

function weekRowReader(header: Row, columns: Columns, highestScore: number): (row: Row) => WeekRow {
  const read = bowlerRowReader(header, columns, highestScore);
  return (row) => {
    const team = columns.text(row, "team");
    const saysWhomItMet = columns.text(row, "lane") !== "" || columns.text(row, "opponent") !== "";
    const meeting = saysWhomItMet ? meetingIn(row, columns) : null;
    return {
      team: team && nameIn("team", team),
      meeting,
      number: columns.text(row, "number"),
      ...withoutPlaceholder(asMarked(read(row), markIn(row, columns))),
    };
  };
}

function markIn(row: Row, columns: Columns): "absent" | "vacant" | null {
  const [absent, attendance] = [columns.text(row, "absent"), columns.text(row, "attendance")];
  if (VACANCY.test(attendance)) return "vacant";
  if (/^(?:abs|absent|absentee|blind)\b/i.test(attendance) || /^(?:y|yes|x|true|1|a|absent|blind)$/i.test(absent))
    return "absent";
  return /^(?:|-|n|no|false|0)$/i.test(absent)
    ? null
    : refuse(`"${absent}" does not say whether the bowler was absent`);
}

/** A row without any games is marked in them all. */
function asMarked(row: BowlerRow, mark: "absent" | "vacant" | null): BowlerRow {
  if (mark === null) return row;
  const isEmpty = row.games.every((game) => game === null);
  const games = row.games.map((game) => (game === null && !isEmpty ? null : mark));
  return { ...row, bowler: mark === "vacant" ? null : row.bowler, games };
}

/** A lane system prints what a vacancy counts for, which follows here from the rules. */
function withoutPlaceholder(row: BowlerRow): BowlerRow {
  const { bowler } = row;
  if (bowler === null) return row;
  if (ABSENTEE.test(bowler))
    refuse(`"${bowler}" is nobody's name. Name the bowler who was absent, with A in each game`);
  if (VACANCY.test(bowler)) return asMarked(row, "vacant");
  return { ...row, bowler: bowler.replace(SUBSTITUTE_MARK, "") || bowler };
}

/** One date cannot show whether its day or its month comes first, but the league's calendar can. */
function orderThatFits(rows: readonly WeekRow[], { date, otherDates }: WantedNight): DateOrder | undefined {
  const texts = [...new Set(rows.flatMap((row) => row.date ?? []))];
  for (const nights of [[date], otherDates]) {
    const fitting = (["dmy", "mdy"] as const).filter((order) => {
      const reader = new DateReader(order, () => {});
      return texts.some((text) => nights.includes(reader.read(text, 0)));
    });
    if (fitting.length === 1) return fitting[0];
  }
  return undefined;
}

/** A season's export may tell its nights apart by their dates alone. A lone row of another night is a pre-bowl. */
function withoutOtherNights(rows: readonly WeekRow[], wanted: WantedNight, notice: Notice): readonly WeekRow[] {
  const present = new Set(rows.filter(({ date }) => date !== null && date === wanted.date).map(({ bowler }) => bowler));
  const isOnOtherNight = ({ date }: WeekRow): boolean => date !== null && wanted.otherDates.includes(date);
  if (!rows.some((row) => row.bowler !== null && present.has(row.bowler) && isOnOtherNight(row))) return rows;
  notice("The rows that have the date of another week were passed over.");
  return rows.filter((row) => !isOnOtherNight(row));
}
