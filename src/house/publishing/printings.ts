import type { Printing } from "../../files/pdf/write.ts";
import { statementReport } from "../../reports/book.ts";
import { nightInWords, recapSections } from "../../reports/league/recaps.ts";
import { sheetReport } from "../../reports/league/weekly.ts";
import { type Paper, type Report, sectionOf } from "../../reports/table.ts";
import { joined, writtenDate } from "../../reports/words.ts";
import { recapsOf } from "../handouts/recaps.ts";
import type { LeagueSnapshot } from "../leagues/log/state.ts";
import { weeklySheet } from "../leagues/reading/weekly-sheet.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { accountsOn } from "../money/dated-accounts.ts";
import { findSheet, statementOf } from "../money/views.ts";
import { Pacer } from "../pacer.ts";
import { storedSettings } from "../settings/settings-log.ts";

// What goes on paper, as reports. `pdfOf` draws them.

export interface NamedPrinting extends Printing {
  /** For its file, without an ending. */
  readonly name: string;
}

interface Wanted {
  readonly week?: number | undefined;
  readonly paper?: Paper | undefined;
}

const USUAL_PAPER: Paper = "letter";

/** The sheet after a week, by default the latest. */
export async function sheetPrinting(
  source: Source,
  { id, state }: LeagueSnapshot,
  { week, paper = USUAL_PAPER }: Wanted,
): Promise<NamedPrinting> {
  const weekly = await weeklySheet(source, state, week);
  const report = sheetReport(id, weekly, (await storedSettings(source)).name);
  const title = joined(report.title, report.subtitle);
  return { name: `standings-week-${weekly.sheet.week}`, title, paper, reports: [report] };
}

/** A page for each pair, by default tonight's. */
export async function recapsPrinting(
  committed: Committed,
  { id, state }: LeagueSnapshot,
  { week, paper = USUAL_PAPER }: Wanted,
  today: string,
): Promise<NamedPrinting> {
  const night = await recapsOf(committed, state, week, today);
  const title = `${night.league}: recap sheets`;
  const pairs = recapSections(id, night).map((pair) => ({
    title: night.league,
    subtitle: nightInWords(night),
    sections: [pair],
  }));
  const reports = orElse(pairs, title, `Week ${night.week} has no matches.`);
  return { name: `recaps-week-${night.week}`, title, paper, reports };
}

/** One bowler's, or a page for everybody who is charged or has paid. */
export async function statementsPrinting(
  committed: Committed,
  id: number,
  { bowlerId, paper = USUAL_PAPER }: Pick<Wanted, "paper"> & { readonly bowlerId?: number | undefined },
  today: string,
): Promise<NamedPrinting> {
  const accounts = await accountsOn(committed, id, today);
  const sheets = bowlerId ? [await findSheet(committed, accounts, bowlerId)] : accounts.sheets.values();
  const title = accounts.league.name;
  const subtitle = joined("Statement", writtenDate(today));
  const reports = await new Pacer().map(sheets, (sheet): Report[] => {
    const statement = statementOf(accounts, sheet);
    const { account } = statement;
    if (!bowlerId && !(account.bowlerId && (account.season || account.paid))) return [];
    return [{ title, subtitle, sections: statementReport(statement, accounts.terms.currency).map(sectionOf) }];
  });
  const name = bowlerId ? `statement-${bowlerId}` : "statements";
  return {
    name,
    title: `${title}: statements`,
    paper,
    reports: orElse(reports.flat(), title, "Nobody has an account yet."),
  };
}

/** A PDF must have a page. */
const orElse = (reports: Report[], title: string, subtitle: string): Report[] =>
  reports.length > 0 ? reports : [{ title, subtitle, sections: [] }];
