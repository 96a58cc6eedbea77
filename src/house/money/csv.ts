import { plainAmount } from "../../competition/currency.ts";
import { type Field, toCsv } from "../../files/csv.ts";
import * as reports from "../../protocol/money-tables.ts";
import type { MoneyReportQuery } from "../../protocol/schemas/money.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import type { Accounts } from "./accounts.ts";
import { entriesView } from "./entries.ts";
import { payoutsOf } from "./payouts.ts";
import { bookView, collectionOf, findSheet, statementOf } from "./views.ts";

/** A report of one table is that table alone. In one of several, each has its title above it. */
export async function reportAsCsv(source: Source, accounts: Accounts, query: MoneyReportQuery): Promise<string> {
  const { currency } = accounts.book.state.terms;
  const tables = await tablesOf(source, accounts, query);
  const rows = tables.flatMap(({ title, header, rows }) =>
    tables.length > 1 ? [[title], header, ...rows, []] : [header, ...rows],
  );
  const fieldOf = (cell: reports.MoneyCell): Field => {
    if (typeof cell !== "object") return cell;
    if ("amount" in cell) return { figure: plainAmount(cell.amount, currency) };
    return cell.day;
  };
  return (await new Pacer().map(rows, (row) => toCsv([row.map(fieldOf)]))).join("");
}

async function tablesOf(source: Source, accounts: Accounts, query: MoneyReportQuery): Promise<reports.MoneyTable[]> {
  const book = bookView(accounts);
  const { report = "entries", week = Math.max(1, book.week), bowlerId } = query;
  switch (report) {
    case "entries":
      return reports.entriesReport((await entriesView(source, accounts.league, accounts.book.state.entries)).entries);
    case "accounts":
      return reports.accountsReport(book);
    case "arrears":
      return reports.arrearsReport(book);
    case "collection":
      return reports.collectionReport(await collectionOf(source, accounts, week));
    case "statement": {
      const sheets = bowlerId ? [await findSheet(source, accounts, bowlerId)] : [...accounts.sheets.values()];
      return (await new Pacer().map(sheets, (sheet) => reports.statementReport(statementOf(accounts, sheet)))).flat();
    }
    case "prizes":
      return [...reports.prizesReport(book.prizes), reports.fundTable(book)];
    case "payouts":
      return reports.payoutsReport(await payoutsOf(accounts));
    case "final":
      return reports.finalReport(book);
  }
}
