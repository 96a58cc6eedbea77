import { FileError } from "../../files/errors.ts";
import type { MemberRow } from "../../files/members/read.ts";
import type { Member, MemberDetails, MembersPreview } from "../../protocol/schemas/league/members.ts";
import { counted } from "../../reports/words.ts";
import { bowlerNamed } from "../bowlers/bowlers.ts";
import type { LeagueSnapshot } from "../leagues/log/state.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { membersOf } from "./league-members.ts";
import { numberKey } from "./member-log.ts";
import { bowlerNumbered } from "./members.ts";

const NAMED_AT_MOST = 10;

/** What a file's rows would change. It adds nobody to the league, so a whole association's list will do. */
export async function previewMembers(
  source: Source,
  league: LeagueSnapshot,
  rows: readonly MemberRow[],
): Promise<Omit<MembersPreview, "mapping">> {
  const members = new Map((await membersOf(source, league)).map((member) => [member.id, member]));
  const changes: MembersPreview["changes"][number][] = [];
  const warnings: string[] = [];
  const strangers: string[] = [];
  const unshared: string[] = [];
  const firstLines = new Map<number | string, number>();
  const pacer = new Pacer();
  for (const { line, name, details } of rows) {
    await pacer.letOthersRun();
    const numbered = details.number ? await bowlerNumbered(source, details.number) : null;
    const named = name ? await bowlerWritten(source, name) : null;
    // A number that is withheld must not say whose it is.
    const known = members.get(numbered ?? 0)?.number ? numbered : null;
    const member = members.get(known ?? named ?? 0);
    if (!member) {
      strangers.push(name || `line ${line}`);
      continue;
    }
    if (numbered !== null && known === null && !member.withheld.includes("number")) {
      warnings.push(`Line ${line} is left out: another bowler has the number that it gives ${name}.`);
      continue;
    }
    if (member.withheld.some((field) => field in details)) unshared.push(member.name);
    if (name && named !== member.id) warnings.push(`Line ${line}: ${name} is taken for ${member.name}, by the number.`);
    checkIsFirst(firstLines, member.id, member.name, line);
    if (details.number) checkIsFirst(firstLines, numberKey(details.number), `the number ${details.number}`, line);
    const { number: _, ...besidesNumber } = details;
    const change = changeOf(member, numbered === null ? details : besidesNumber);
    if (Object.keys(change.details).length > 0) changes.push(change);
  }
  if (strangers.length > 0) warnings.push(`Not in this league, and left out: ${someRows(strangers)}.`);
  if (unshared.length > 0)
    warnings.push(`Details that the desk has not shared with this league stay as they are: ${someRows(unshared)}.`);
  const matched = [...firstLines.keys()].filter((key) => typeof key === "number").length;
  return { changes, unchanged: matched - changes.length, warnings };
}

function someRows(names: readonly string[]): string {
  const some = names.slice(0, NAMED_AT_MOST).join("; ") + (names.length > NAMED_AT_MOST ? " and more" : "");
  return `${counted(names.length, "row")} (${some})`;
}

/** An association's list often has the surname first. */
async function bowlerWritten(source: Source, name: string): Promise<number | null> {
  return (await bowlerNamed(source, name)) ?? bowlerNamed(source, name.replace(/^([^,]+), *([^,]+)$/, "$2 $1"));
}

function checkIsFirst(
  firstLines: Map<number | string, number>,
  key: number | string,
  what: string,
  line: number,
): void {
  const first = firstLines.get(key);
  if (first) throw new FileError("bad-row", `${what} is here twice, and first on line ${first}`, line);
  firstLines.set(key, line);
}

function changeOf(member: Member, given: MemberDetails): MembersPreview["changes"][number] {
  const fields = (Object.keys(given) as (keyof MemberDetails)[]).filter(
    (field) => given[field] !== member[field] && !member.withheld.includes(field),
  );
  const filled = fields.filter((field) => member[field] !== null);
  return {
    bowlerId: member.id,
    name: member.name,
    details: Object.fromEntries(fields.map((field) => [field, given[field]])),
    replaced: Object.fromEntries(filled.map((field) => [field, member[field]])),
  };
}
