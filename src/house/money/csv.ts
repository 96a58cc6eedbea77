import type { MoneyReportQuery } from "../../protocol/schemas/league/money.ts";
import * as reports from "../../reports/book.ts";
import type { Table } from "../../reports/table.ts";
import { csvOfTable, csvOfTables } from "../../reports/writers/csv.ts";
import type { Source } from "../ledger/log.ts";
import type { Sheet } from "./accounts.ts";
import { collectionOf } from "./collection.ts";
import type { DatedAccounts } from "./dated-accounts.ts";
import { entriesView } from "./entries.ts";
import { payoutsOf } from "./payouts.ts";
import { bookView, findSheet, statementOf } from "./views.ts";

/** A report of one table is that table alone. Everybody's statements are made one at a time, as they are sent. */
export async function reportAsCsv(
  source: Source,
  accounts: DatedAccounts,
  query: MoneyReportQuery,
): Promise<Iterable<string>> {
  const tables = await tablesOf(source, accounts, query);
  return Array.isArray(tables) && tables.length === 1 ? csvOfTable(tables[0]) : csvOfTables(tables);
}

function* statementsOf(accounts: DatedAccounts, sheets: Iterable<Sheet>): Generator<Table> {
  for (const sheet of sheets) yield* reports.statementReport(statementOf(accounts, sheet), accounts.terms.currency);
}

async function tablesOf(source: Source, accounts: DatedAccounts, query: MoneyReportQuery): Promise<Iterable<Table>> {
  const book = bookView(accounts);
  const { currency } = book.terms;
  const { report = "entries", week = book.night, bowlerId } = query;
  switch (report) {
    case "entries":
      return reports.entriesReport(
        (await entriesView(source, accounts.league, accounts.book.state.entries)).entries,
        currency,
      );
    case "accounts":
      return reports.accountsReport(book);
    case "arrears":
      return reports.arrearsReport(book);
    case "collection":
      return reports.collectionReport(await collectionOf(source, accounts, week), currency);
    case "statement":
      if (bowlerId) return [...statementsOf(accounts, [await findSheet(source, accounts, bowlerId)])];
      return statementsOf(accounts, accounts.sheets.values());
    case "prizes":
      return [...reports.prizesReport(book.prizes, currency), reports.fundTable(book)];
    case "payouts":
      return reports.payoutsReport(await payoutsOf(accounts), currency);
    case "final":
      return reports.finalReport(book);
  }
}
