import { fileBytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import { printedSheet } from "../../files/league/printed-sheet.ts";
import { readLeague } from "../../files/league/read.ts";
import { readLines } from "../../files/lines.ts";
import { LeagueError, type LeagueRules, leagueSheet } from "../../league/index.ts";
import { leagueRules } from "../../league/rules.ts";
import { type Section, sectionsOf, subtitleOf, textOf } from "../../league/tables.ts";
import { type ColumnFlag, columnOptions } from "../column-flag.ts";
import { print, warn } from "../terminal/output.ts";
import { drawTable } from "../terminal/table.ts";
import { paintFor, printable } from "../terminal/text.ts";

export interface SheetFlags extends Partial<LeagueRules>, ColumnFlag {
  readonly rules?: string;
  readonly week?: number;
  readonly title: string;
  readonly json?: boolean;
  readonly html?: boolean;
}

export async function printLeagueSheet(
  path: string,
  { rules: rulesFile, week, title, json, html, column, ...flags }: SheetFlags,
): Promise<void> {
  const rules = leagueRules({ ...(rulesFile && (await rulesIn(rulesFile))), ...flags });
  if (rules.base === null && flags.percent !== undefined)
    warn("Without --base this is a scratch league, and --percent does nothing.");
  if (rules.maxHandicap === 0) warn("A handicap cap of 0 gives nobody a handicap. For no cap, leave it out.");
  const league = await readLeague(fileBytes(path), rules, warn, columnOptions({ column }));
  const lastWeek = league.matches.at(-1)?.week ?? 0;
  if (week !== undefined && week > lastWeek)
    throw new LeagueError("invalid-schedule", `The file ends with week ${lastWeek}.`);
  const sheet = leagueSheet(league, { week });

  if (json) await print(`${JSON.stringify(sheet)}\n`);
  else await print((html ? printedSheet : drawSections)(title, subtitleOf(sheet), sectionsOf(sheet)));
}

async function rulesIn(path: string): Promise<Partial<LeagueRules>> {
  const text: string[] = [];
  for await (const lines of readLines(fileBytes(path))) {
    if (text.push(...lines.map((line) => line.text)) > 1000) break;
  }
  try {
    const rules: unknown = JSON.parse(text.join("\n"));
    if (typeof rules === "object" && rules !== null && !Array.isArray(rules)) return rules;
  } catch {
    // It is refused below, like any other file that holds no rules.
  }
  throw new FileError("unreadable-file", `${path} must be JSON, such as {"base": 220, "percent": 90}.`);
}

function drawSections(title: string, subtitle: string, sections: readonly Section[]): string {
  const paint = paintFor(process.stdout);
  const blocks = sections.flatMap(({ title, tables }) =>
    tables.map(({ caption, header, rows, names }, index) => {
      const headings = [
        index === 0 && paint(["bold", "underline"], title),
        caption && paint("bold", printable(caption)),
      ];
      return [
        ...headings.filter(Boolean),
        drawTable(
          header,
          rows.map((cells) => cells.map(textOf)),
          names,
          paint,
        ),
      ].join("\n");
    }),
  );
  return `${[`${paint("bold", printable(title))}\n${subtitle}`, ...blocks].join("\n\n")}\n`;
}
