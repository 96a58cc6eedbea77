import { EMAIL, MAX_MEMBER_ROWS, MEMBER_NUMBER, PHONE } from "../../league/member-fields.ts";
import type { Bytes } from "../bytes.ts";
import { checkWidth, placingRefusals, refuse } from "../cells.ts";
import { BOWLER_ROLES, bowlerIn, MEMBER_NUMBER_ROLE, NAMING_ROLES } from "../columns/bowler.ts";
import { listOf } from "../columns/describe.ts";
import type { Role } from "../columns/find.ts";
import { guessBowler } from "../columns/guesses.ts";
import { meaningOf } from "../columns/languages.ts";
import { type Columns, unreadHeadings } from "../columns/mapping.ts";
import { dateOfSerial } from "../dates.ts";
import { FileError, type Notice } from "../errors.ts";
import type { Row } from "../table.ts";
import type { TableKind, TableOptions } from "../tables/kind.ts";
import { eachRow, readTables } from "../tables/read.ts";

type Gender = "F" | "M" | "X";

/** An empty cell says nothing, and is left out. */
export interface MemberRow {
  readonly line: number;
  /** Empty where the number alone says who is meant. */
  readonly name: string;
  readonly details: { number?: string; gender?: Gender; birthYear?: number; email?: string; phone?: string };
}

const BIRTH = ["yearofbirth", "birthyear", "yob", "born", "dateofbirth", "birthdate", "dob", "birthday"];
const PHONES = ["phone", "phonenumber", "phoneno", "mobile", "mobilephone", "cell", "cellphone", "telephone", "tel"];

const ROLES: readonly Role[] = [
  ...BOWLER_ROLES,
  MEMBER_NUMBER_ROLE,
  { name: "bowler", headings: ["membername", "member"], fits: ({ has }) => !has("first-name", "surname") },
  { name: "gender", headings: ["gender", "sex", "mf"] },
  { name: "born", headings: BIRTH },
  { name: "email", headings: ["email", "emailaddress", "mail"] },
  { name: "phone", headings: [...PHONES, "homephone"] },
];

const isHeading = (key: string): boolean =>
  ROLES.some(({ headings }) => Array.isArray(headings) && headings.includes(key));

const MEMBERS_TABLE: TableKind = {
  isHeader: (cells) => cells.map(meaningOf).filter(isHeading).length >= 2,
  rolesUnder: () => ROLES,
  needs: [
    [...NAMING_ROLES, "number"],
    ["number", "gender", "born", "email", "phone"],
  ],
  scores: [],
  guesses: (unread, columns) => (columns.has("number") ? [] : guessBowler(unread, columns)),
};

const GENDERS: readonly (readonly [Gender, RegExp])[] = [
  ["F", /^(?:f|w|female|wom[ae]n|girl|lady)$/i],
  ["M", /^(?:m|male|m[ae]n|boy)$/i],
  ["X", /^(?:x|other|non-?binary)$/i],
];

export async function readMembers(bytes: Bytes, notice: Notice, options: TableOptions = {}): Promise<MemberRow[]> {
  const members: MemberRow[] = [];
  for await (const table of readTables(bytes, MEMBERS_TABLE, options, notice)) {
    if (!table.header)
      throw new FileError("bad-header", "Members need a header, such as: bowler, membership number, e-mail.");
    const unread = listOf(unreadHeadings(table.columns.mapping));
    if (unread) table.notice(`Not read: ${unread}.`);
    await eachRow(table, (row) =>
      placingRefusals(row.line, () => {
        if (members.length === MAX_MEMBER_ROWS) refuse(`a file has at most ${MAX_MEMBER_ROWS} members`);
        checkWidth(row, table.header);
        members.push(memberIn(row, table.columns));
      }),
    );
  }
  if (members.length === 0) throw new FileError("unreadable-file", "There is nobody under the header.");
  return members;
}

function memberIn(row: Row, columns: Columns): MemberRow {
  const text = (role: string): string => columns.text(row, role).replace(/^(?:-+|n\/a|none|\?)$/i, "");
  const [number, gender, born, email, phone] = ["number", "gender", "born", "email", "phone"].map(text);
  const details = {
    ...(number && { number: shaped(number, MEMBER_NUMBER, "a membership number") }),
    ...(gender && { gender: genderIn(gender) }),
    ...(born && { birthYear: yearIn(born) }),
    ...(email && { email: shaped(email, EMAIL, "one e-mail address") }),
    // A spreadsheet needs an apostrophe before a plus, or it sees a formula.
    ...(phone && { phone: shaped(phone.replace(/^'/, ""), PHONE, "a phone number") }),
  };
  return { line: row.line, name: bowlerIn(row, columns), details };
}

const shaped = (given: string, shape: RegExp, what: string): string =>
  shape.test(given) ? given : refuse(`"${given}" is not ${what}`);

const genderIn = (given: string): Gender =>
  GENDERS.find(([, words]) => words.test(given))?.[0] ?? refuse(`the gender "${given}" is not F, M or X`);

/** Of a whole date only the year is kept, so the order of its day and month does not matter. Its century does. */
function yearIn(given: string): number {
  if (/^\d{5}$/.test(given)) return dateOfSerial(Number(given)).getUTCFullYear();
  const [year] = /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(given) ?? [];
  return year ? Number(year) : refuse(`"${given}" has no year of birth in four digits`);
}
