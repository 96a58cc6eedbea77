import { CURRENCY_WANTED, countAlike, isCurrency } from "../../competition/currency.ts";
import type { Fees } from "../../league/money/dues.ts";
import { HIGHS, type PrizeList } from "../../league/money/prize-list.ts";
import { nameOfSpecial, nameOfTable } from "../../league/money/prize-names.ts";
import type { MoneyTerms } from "../../protocol/schemas/league/money.ts";
import { HouseError } from "../errors.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { type BookState, bookLog, findBook } from "./book-log.ts";
import { heldToWeeks } from "./fee-weeks.ts";
import { prizeTablesOf, tableFor } from "./prize-tables.ts";
import { weighPrizeList, weighTerms } from "./stakes.ts";

export const invalid = (reason: string): HouseError => new HouseError("invalid-money", reason);

/** Opens a league's book, or replaces its terms. */
export async function setTerms(draft: Draft, id: number, given: MoneyTerms): Promise<void> {
  const league = await findLeague(draft, id);
  const book = await draft.get(bookLog, id);
  const { currency, advance = null, arrearsWeeks = null, reservesPay = false } = given;
  const { expectedIncome = 0, expectedExpenses = 0 } = given;
  checkCurrency(currency, book?.state);

  const fees = given.fees.map(checkedFees).sort((a, b) => a.fromWeek - b.fromWeek);
  const repeated = fees.find(({ fromWeek }, index) => fromWeek === fees[index - 1]?.fromWeek);
  if (repeated) throw invalid(`Two fees begin in week ${repeated.fromWeek}. Keep one of them.`);

  const terms = heldToWeeks(league.state, {
    currency,
    fees,
    advance,
    arrearsWeeks,
    reservesPay,
    expectedIncome,
    expectedExpenses,
  });
  if (book) {
    weighTerms(draft, await findBook(draft, id), terms);
    draft.append(bookLog, book, { type: "terms-set", terms });
  } else {
    draft.create(bookLog, { type: "terms-set", terms }, id);
  }
}

/** Opens the next season's book with the fees that the last one ended on, if that one kept a book. */
export async function carryTerms(draft: Draft, lastId: number, nextId: number): Promise<void> {
  const terms = (await draft.get(bookLog, lastId))?.state.terms;
  if (!terms) return;
  const fees = terms.fees.slice(-1).map((last) => ({ ...last, fromWeek: 1 }));
  await setTerms(draft, nextId, { ...terms, fees });
}

function checkedFees(given: MoneyTerms["fees"][number]): Fees {
  const { fromWeek = 1, fee, lineage = 0, expenses = 0, vacancyFee = 0, vacancyLineage = 0 } = given;
  if (lineage + expenses > fee)
    throw invalid(`From week ${fromWeek}, lineage and expenses come to more than the fee that they are parts of.`);
  return { fromWeek, fee, lineage, expenses, vacancyFee, vacancyLineage };
}

function checkCurrency(currency: string, book: BookState | undefined): void {
  if (!isCurrency(currency)) throw invalid(`${currency} is not ${CURRENCY_WANTED}.`);
  if (!book || countAlike(book.terms.currency, currency)) return;
  const { entries, prizes, terms } = book;
  if (entries.length + prizes.teams.length + prizes.specials.length > 0)
    throw invalid(`The book has amounts in ${terms.currency}, which would be misread in ${currency}.`);
}

/** The list may promise more than the fund or less. The book then says by how much. */
export async function setPrizes(draft: Draft, id: number, prizes: PrizeList): Promise<void> {
  const found = await findBook(draft, id);
  const { league, book } = found;
  const tables = prizeTablesOf(league);
  const unknown = prizes.teams.find((list) => !tableFor(tables, list));
  if (unknown) throw invalid(`The league has no standings for "${nameOfTable(unknown)}".`);

  const categories = new Set(league.categories.values());
  for (const special of prizes.specials) {
    const { of, feat, category } = special;
    if (of === "teams" && (category !== null || !HIGHS.some((high) => high === feat)))
      throw invalid(
        `"${nameOfSpecial(special)}": a team's special prize is for a high game or series, in no category.`,
      );
    if (category !== null && !categories.has(category)) throw invalid(`No bowler is in the category ${category}.`);
  }
  weighPrizeList(draft, found, prizes);
  draft.append(bookLog, book, { type: "prizes-set", prizes: { ...prizes, minGames: prizes.minGames ?? null } });
}
