import { fileBytes } from "../../files/bytes.ts";
import { withFacts } from "../../files/league/facts.ts";
import { readLeague } from "../../files/league/read.ts";
import { readStart } from "../../files/league/start.ts";
import type { RulesFile } from "../../house/leagues/import/rules-file.ts";
import { checkHasSheet } from "../../league/checks.ts";
import { LeagueError, type LeagueRules, leagueSheet } from "../../league/index.ts";
import { weekOfStart } from "../../league/league-sheet.ts";
import { hasHandicap, highestScore, leagueRules, warningsAbout } from "../../league/rules.ts";
import { sectionsOf, subtitleOf } from "../../reports/league/sheet.ts";
import { rulesText } from "../rules-text.ts";
import { type TableFlags, tableOptions } from "../table-flags.ts";
import { print, warn } from "../terminal/output.ts";
import { printReport } from "../terminal/report.ts";
import { withNamesSettled } from "./start-names.ts";

export interface SheetFlags extends Partial<LeagueRules>, TableFlags {
  readonly rules?: string;
  readonly start?: string;
  readonly startColumn?: TableFlags["column"];
  readonly startSheet?: string;
  readonly startName?: ReadonlyMap<string, string>;
  readonly week?: number;
  readonly title: string;
  readonly json?: boolean;
  readonly html?: boolean;
}

export async function printLeagueSheet(
  path: string,
  {
    rules: rulesFile,
    start: startFile,
    week,
    title,
    json,
    html,
    column,
    sheet: sheetName,
    encoding,
    dates,
    startColumn,
    startSheet,
    startName = new Map(),
    ...flags
  }: SheetFlags,
): Promise<void> {
  const given = rulesFile === undefined ? undefined : await rulesIn(rulesFile);
  const rules = leagueRules({ ...given?.rules, ...flags });
  if (!hasHandicap(rules) && flags.percent !== undefined)
    warn("Without --base this is a scratch league, and --percent does nothing.");
  for (const warning of warningsAbout(rules)) warn(warning);
  const scores = await readLeague(
    fileBytes(path),
    rules,
    warn,
    tableOptions({ column, sheet: sheetName, encoding, dates }),
  );
  const startOptions = { choices: startColumn, sheet: startSheet, encoding };
  const start =
    startFile === undefined
      ? given?.facts.start
      : await readStart(fileBytes(startFile), highestScore(rules), warn, startOptions);
  const league = withFacts(scores, withNamesSettled(scores, { ...given?.facts, start }, startName), warn);
  const lastWeek = league.matches.at(-1)?.week ?? 0;
  if (week !== undefined && week > lastWeek)
    throw new LeagueError("invalid-schedule", `The file ends with week ${lastWeek}.`);
  if (week !== undefined) checkHasSheet(week, weekOfStart(league));
  const sheet = leagueSheet(league, { week });

  if (json) await print(`${JSON.stringify(sheet)}\n`);
  else await printReport({ title, subtitle: subtitleOf(sheet), sections: sectionsOf(sheet) }, html);
}

async function rulesIn(path: string): Promise<RulesFile> {
  const { parseRulesFile } = await import("../../house/leagues/import/rules-file.ts");
  return parseRulesFile(await rulesText(path), path);
}
