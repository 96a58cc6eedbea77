import { formatMoney } from "../competition/currency.ts";
import type { PotBooks, PotResults } from "../protocol/schemas/pots.ts";
import { someOf } from "../tournament/entrants.ts";
import { type Cell, columnsOf, detail, type Table, words } from "./table.ts";
import { balanceTable } from "./tournament.ts";

/** Only a final list says what to pay, and has room to sign for it. */
export function potPayoutTable({ payouts, currency, decided }: PotBooks): Table {
  const money = (amount: number): Cell => ({ amount, currency });
  return {
    columns: columnsOf(
      words("Bowler"),
      detail(words("For")),
      "Prizes",
      "Refunds",
      decided ? "To pay" : "So far",
      decided && words("Received"),
    ),
    rows: payouts.map(({ name, why, prizes, refunds, total }) => [
      name,
      why.join("; "),
      ...[prizes, refunds, total].map(money),
      ...(decided ? [""] : []),
    ]),
  };
}

export const potBalanceTable = ({ pots, balance, currency }: PotBooks): Table =>
  balanceTable([...pots, { name: "All pots", balance }], currency, "Pot");

/** What to know before paying from the list. */
export function payoutWarnings(books: PotBooks): string[] {
  const warnings = books.decided ? [] : [`This list is not final, so pay nothing yet. ${whatIsAwaited(books)}`];
  for (const { name, balance } of books.pots) {
    const excess = balance.prizes + balance.refunds - balance.taken;
    if (excess > 0) warnings.push(`${name} pays ${formatMoney(excess, books.currency)} more than it took.`);
  }
  return warnings;
}

function whatIsAwaited({ status, awaited }: PotBooks): string {
  if (status === "selling") return "Entries have not been closed.";
  const names = someOf(awaited.map(({ name }) => name));
  return `It waits for the games of ${names}. If those will not be bowled, end the night under Sales.`;
}

/** Of each list that has scores: the first few, everybody in the money, and the reader. */
export function leaderTables({ pots, currency }: PotResults, first: number, readerId?: number): Table[] {
  const lists = pots.flatMap(({ tables }) => tables).filter(({ rows }) => rows.length > 0);
  return lists.map(({ title, rows }) => {
    const shown = rows.filter(({ bowlerId, prize }, index) => index < first || prize > 0 || bowlerId === readerId);
    return {
      title,
      columns: columnsOf("Place", words("Bowler"), "Score", "Prize"),
      rows: shown.map(({ place, name, score, why, prize }) => [
        place ?? why,
        name,
        score === null ? "" : { text: score, why },
        prize > 0 ? { amount: prize, currency } : "",
      ]),
      ownRow: shown.findIndex(({ bowlerId }) => bowlerId === readerId),
    };
  });
}

/** Those who are alive in most brackets come first. */
export function aliveTable({ bowlers }: PotResults): Table {
  const inBrackets = bowlers.filter(({ brackets }) => brackets > 0).sort((a, b) => b.alive - a.alive);
  return {
    title: "Brackets",
    columns: columnsOf(words("Bowler"), "Alive in", "Of"),
    rows: inBrackets.map(({ name, alive, brackets }) => [name, alive, brackets]),
  };
}
