import { fileBytes } from "../../files/bytes.ts";
import { readEntries } from "../../files/tournament/read.ts";
import { parseSheetRules, tournamentOfSheet } from "../../files/tournament/sheet.ts";
import { handicapInWords, sheetSections } from "../../reports/tournament.ts";
import { highestScore } from "../../tournament/checks.ts";
import { tournamentResults } from "../../tournament/index.ts";
import { type TournamentRules, tournamentRules } from "../../tournament/rules.ts";
import { rulesText } from "../rules-text.ts";
import { type TableFlags, tableOptions } from "../table-flags.ts";
import { print, warn } from "../terminal/output.ts";
import { printReport } from "../terminal/report.ts";

export interface SheetFlags extends Partial<Omit<TournamentRules, "allEvents">>, TableFlags {
  readonly rules?: string;
  readonly allEvents?: boolean;
  readonly title: string;
  readonly json?: boolean;
  readonly html?: boolean;
}

export async function printTournamentSheet(
  path: string,
  { rules: rulesFile, allEvents, title, json, html, column, sheet, encoding, ...flags }: SheetFlags,
): Promise<void> {
  const given = parseSheetRules(rulesFile === undefined ? "{}" : await rulesText(rulesFile), rulesFile);
  const rules = tournamentRules({
    ...given.rules,
    ...flags,
    allEvents: given.rules.allEvents ?? (allEvents ? {} : null),
  });
  if (rules.base === null && flags.percent !== undefined)
    warn("Without --base this is a scratch tournament, and --percent does nothing.");
  if (rules.maxHandicap === 0) warn("A handicap cap of 0 gives nobody a handicap. For no cap, leave it out.");

  const options = {
    ...tableOptions({ column, sheet, encoding }),
    highestScore: highestScore(rules),
    needsGames: true,
    hasHandicap: rules.base !== null,
  };
  const entries = await readEntries(fileBytes(path), warn, options);
  const results = tournamentResults(tournamentOfSheet(entries, rules, given.events, warn));
  const isAsEntered = entries.some(({ bowlers }) => bowlers.some(({ handicap }) => handicap !== null));
  if (json) await print(`${JSON.stringify(results)}\n`);
  else
    await printReport(
      {
        title,
        subtitle: isAsEntered ? "Handicaps as entered" : handicapInWords(rules),
        sections: sheetSections(results, rules.currency),
      },
      html,
    );
}
