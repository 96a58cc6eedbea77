import { isDeepStrictEqual } from "node:util";
import { formatMoney } from "../../competition/currency.ts";
import type { Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import { type Charge, chargesOf, type FeeTerms, totalOf } from "../../league/money/dues.ts";
import type { PrizeList } from "../../league/money/prize-list.ts";
import { dayOf } from "../calendar.ts";
import type { Draft } from "../ledger/draft.ts";
import { accountsOf, dueBy, feeNightsOf, receivedOf, type Sheet } from "./accounts.ts";
import type { LeagueBook, StoredEntry } from "./book-log.ts";
import { keyOf } from "./holders.ts";
import { type Shares, sharesOf, totalWon } from "./shares.ts";
import { budgetOf } from "./views.ts";

// What a treasurer is asked before money moves or is repriced.

const shown = (amount: Cents, { currency }: FeeTerms): string => formatMoney(amount, currency, "en");

/** Asks before a prize is paid that is not final, was not won, or is not in the fund. `found` has the new entries. */
export async function weighPrizesPaid(draft: Draft, found: LeagueBook, added: readonly StoredEntry[]): Promise<void> {
  const paid = new Set(added.filter(({ kind }) => kind === "prize").map(keyOf));
  if (paid.size === 0) return;
  const accounts = await accountsOf(draft, found, dueBy(found.league, dayOf(draft.now)));
  const shares = await draft.outsideLock(`shares ${found.version.version}`, () => sharesOf(accounts));
  let earned = 0;
  for (const [key, sheet] of accounts.sheets) {
    if (paid.has(key)) weighPrize(draft, sheet, shares, found.terms);
    earned += Math.min(receivedOf(sheet.entries), totalWon(shares.ofBowlers.get(sheet.account.bowlerId)));
  }
  const beyondFund = earned - Math.max(0, budgetOf(accounts).fund);
  if (beyondFund > 0) draft.putAtStake(`This pays ${shown(beyondFund, found.terms)} more than the prize fund holds.`);
}

function weighPrize(draft: Draft, { account, entries }: Sheet, shares: Shares, terms: FeeTerms): void {
  const wins = shares.ofBowlers.get(account.bowlerId) ?? [];
  const final = totalWon(wins.filter(({ waitsFor }) => waitsFor === null));
  const received = receivedOf(entries);
  if (received <= final) return;
  const waits = [shares.waitsFor, ...wins.map(({ waitsFor }) => waitsFor)].filter((reason) => reason !== null);
  for (const reason of waits) draft.putAtStake(reason);
  const won = waits.length > 0 ? `only ${shown(final, terms)} is final` : `has won ${shown(final, terms)}`;
  draft.putAtStake(`${account.name} would have been paid ${shown(received, terms)} in prizes, and ${won}.`);
}

/** Asks before new terms change what a week that is already due comes to. */
export function weighTerms(draft: Draft, { league, book, terms: before }: LeagueBook, after: FeeTerms): void {
  if (before.currency !== after.currency && book.state.entries.length > 0)
    draft.putAtStake(`The entries so far were made in ${before.currency}, and would be read as ${after.currency}.`);

  const due = feeNightsOf(league, dueBy(league, dayOf(draft.now))).filter(({ isDue }) => isDue);
  const weeks = due
    .map((night) => ({ week: night.week, was: chargesOf(before, [night]), is: chargesOf(after, [night]) }))
    .filter(({ was, is }) => costOf(was) !== costOf(is));
  const [first, last] = [weeks[0]?.week, weeks.at(-1)?.week];
  if (last === undefined) return;

  const changes: string[] = [];
  for (const [part, name] of PARTS) {
    const [was, is] = [sum(weeks.map(({ was }) => totalOf(was, part))), sum(weeks.map(({ is }) => totalOf(is, part)))];
    if (was !== is) changes.push(`${name} would go from ${shown(was, before)} to ${shown(is, after)}.`);
  }
  const which = first === last ? `week ${last}, which is` : `weeks ${first} to ${last}, which are`;
  const advice = "To leave past weeks as they are, keep the old fee and add the new one from a later week.";
  draft.putAtStake([`This reprices ${which} already due.`, ...changes, advice].join(" "));
}

const PARTS = [
  ["fee", "The fees"],
  ["lineage", "The lineage"],
  ["expenses", "The part for expenses"],
] as const;

const costOf = (charges: readonly Charge[]): string =>
  charges.map((charge) => PARTS.map(([part]) => charge[part])).join();

/** Asks before a list is changed by which prizes have been paid. Publishing it changes no amount. */
export function weighPrizeList(draft: Draft, { book, terms }: LeagueBook, after: PrizeList): void {
  const { entries, prizes: before } = book.state;
  const paid = receivedOf(entries);
  if (paid <= 0 || isDeepStrictEqual({ ...before, published: after.published }, { ...after })) return;
  draft.putAtStake(
    `${shown(paid, terms)} has been paid in prizes. Whoever wins less by the new list will owe the difference.`,
  );
}
