import type { BookEntries } from "../../protocol/schemas/league/money-views.ts";
import { authorOf } from "../ledger/authors.ts";
import type { Committed } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";
import { Pacer } from "../pacer.ts";
import { type BookEvent, bookLog } from "./book-log.ts";

/** Who recorded each entry of a book, in the book's order, and who reversed which. */
const authorsOfBook = projection("book's authors", async (committed: Committed, id: number) => {
  const recorded: (string | undefined)[] = [];
  const reversed = new Map<number, string | undefined>();
  const pacer = new Pacer();
  for (const { event: stored } of await committed.entries(bookLog, id)) {
    const event = JSON.parse(stored) as BookEvent;
    const author = authorOf(stored);
    if (event.type === "recorded") recorded.push(...event.entries.map(() => author));
    if (event.type === "reversed") reversed.set(event.entry, author);
    await pacer.letOthersRun();
  }
  return { recorded, reversed };
});

export async function withAuthors(committed: Committed, id: number, { entries }: BookEntries): Promise<BookEntries> {
  const { recorded, reversed } = await authorsOfBook(committed, id);
  return {
    entries: entries.map((entry) => ({
      madeBy: recorded[entry.id - 1],
      ...entry,
      reversal: entry.reversal && { madeBy: reversed.get(entry.id), ...entry.reversal },
    })),
  };
}
