import { fileBytes } from "../../files/bytes.ts";
import { readEntries } from "../../files/tournament/read.ts";
import { parseSheetRules, tournamentOfSheet, usualList } from "../../files/tournament/sheet.ts";
import { handicapInWords, sheetSections } from "../../reports/tournament.ts";
import { highestScore } from "../../tournament/checks.ts";
import { tournamentResults } from "../../tournament/index.ts";
import { type ListKind, type TournamentRules, tournamentRules } from "../../tournament/rules.ts";
import { rulesText } from "../rules-text.ts";
import { type TableFlags, tableOptions } from "../table-flags.ts";
import { print, warn } from "../terminal/output.ts";
import { printReport } from "../terminal/report.ts";

export interface SheetFlags extends Partial<Omit<TournamentRules, ListKind>>, TableFlags {
  readonly rules?: string;
  readonly allEvents?: boolean;
  readonly scratchAllEvents?: boolean;
  readonly bestGames?: number;
  readonly title: string;
  readonly json?: boolean;
  readonly html?: boolean;
}

export async function printTournamentSheet(
  path: string,
  {
    rules: rulesFile,
    allEvents,
    scratchAllEvents,
    bestGames,
    title,
    json,
    html,
    column,
    sheet,
    encoding,
    ...flags
  }: SheetFlags,
): Promise<void> {
  const given = parseSheetRules(rulesFile === undefined ? "{}" : await rulesText(rulesFile), rulesFile);
  const common = tournamentRules({ ...given.rules, ...flags });
  if (common.base === null && flags.percent !== undefined)
    warn("Without --base this is a scratch tournament, and --percent does nothing.");
  if (common.maxHandicap === 0) warn("A handicap cap of 0 gives nobody a handicap. For no cap, leave it out.");

  const options = {
    ...tableOptions({ column, sheet, encoding }),
    highestScore: highestScore(common),
    needsGames: true,
    hasHandicap: common.base !== null,
  };
  const entries = await readEntries(fileBytes(path), warn, options);
  const rules = tournamentRules({
    ...common,
    allEvents: common.allEvents ?? (allEvents ? usualList("allEvents", entries) : null),
    scratchAllEvents: common.scratchAllEvents ?? (scratchAllEvents ? usualList("scratchAllEvents", entries) : null),
    bestGames: bestGames
      ? { ...(common.bestGames ?? usualList("bestGames", entries)), games: bestGames }
      : common.bestGames,
  });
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
