import { dayOf } from "../../../../house/calendar.ts";
import type { Draft } from "../../../../house/ledger/draft.ts";
import type { Committed } from "../../../../house/ledger/log.ts";
import { withAuthors } from "../../../../house/money/authors.ts";
import { bookLog, editedVersionOf, findBook, type LeagueBook } from "../../../../house/money/book-log.ts";
import { collectionOf } from "../../../../house/money/collection.ts";
import { reportAsCsv } from "../../../../house/money/csv.ts";
import { accountsOn, type DatedAccounts } from "../../../../house/money/dated-accounts.ts";
import { entriesView, recordEntries, reverseEntry } from "../../../../house/money/entries.ts";
import { payoutsOf } from "../../../../house/money/payouts.ts";
import { setPrizes, setTerms } from "../../../../house/money/terms.ts";
import { bookView, findSheet, proposalOf, publishedPrizes, statementOf } from "../../../../house/money/views.ts";
import { checkIfMatch } from "../../../etags.ts";
import { asCsv } from "../../csv.ts";
import { type Call, type Handler, type Handlers, read, readAs, write } from "../../handler.ts";
import { view } from "../../views.ts";

type Look<From, Given, Reply> = (
  from: From,
  call: Given,
  source: Committed,
) => NoInfer<Reply> | Promise<NoInfer<Reply>>;

/** No proxy or shared browser keeps what a treasurer has read. */
const PRIVATE = { "cache-control": "no-store" };

function readBook<Given extends Call<"id">, Reply>(look: Look<LeagueBook, Given, Reply>): Handler<Given, Reply> {
  return read<Given, Reply>(async (source, call) => {
    call.reply.headers(PRIVATE);
    return look(await findBook(source, call.params.id), call, source);
  });
}

const asOfToday = (source: Committed, id: number): Promise<DatedAccounts> =>
  accountsOn(source, id, dayOf(source.now()));

function readAccounts<Given extends Call<"id">, Reply>(look: Look<DatedAccounts, Given, Reply>): Handler<Given, Reply> {
  return read<Given, Reply>(async (source, call) => {
    call.reply.headers(PRIVATE);
    return look(await asOfToday(source, call.params.id), call, source);
  });
}

/** The handler of a write to the fees or the prize list. */
function edit<Given extends Call<"id">>(command: (draft: Draft, call: Given) => Promise<void>): Handler<Given, void> {
  return write<Given, void>(async (draft, call) => {
    const book = await draft.get(bookLog, call.params.id);
    checkIfMatch(call.request, book && editedVersionOf(book), book);
    await command(draft, call);
  });
}

export function money(): Handlers<"money"> {
  return {
    setTerms: edit((draft, { params, body }) => setTerms(draft, params.id, body)),
    setPrizes: edit((draft, { params, body }) => setPrizes(draft, params.id, body)),
    record: write(async (draft, { params, body, request }) => {
      checkIfMatch(request, (await findBook(draft, params.id)).version);
      return recordEntries(draft, params.id, body);
    }),
    reverse: write((draft, { params, body }) => reverseEntry(draft, params.id, params.entry, body.note)),

    book: readAccounts(bookView),
    entries: readBook(async ({ league, book }, _call, source) =>
      withAuthors(source, book.id, await entriesView(source, league, book.state.entries)),
    ),
    collection: readBook((found, { params }, source) => collectionOf(source, found, params.week)),
    statement: readAccounts(async (accounts, { params }, source) =>
      statementOf(accounts, await findSheet(source, accounts, params.bowlerId)),
    ),
    proposePrizes: readAccounts((accounts, { query }) => proposalOf(accounts, query)),
    payouts: readAccounts(payoutsOf),
    csv: readAs(asCsv, async (source, { params, query }) => {
      const accounts = await asOfToday(source, params.id);
      const name = ["money", query.report, query.week, query.bowlerId].filter(Boolean).join("-");
      return { name, lines: await reportAsCsv(source, accounts, query) };
    }),
    publishedPrizes: view((source, { params }) => publishedPrizes(source, params.id)),
  };
}
