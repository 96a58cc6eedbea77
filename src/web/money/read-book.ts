import type { Client } from "../../protocol/index.ts";
import type { Book } from "../../protocol/schemas/league/money-views.ts";
import { hasCode } from "../app/errors.ts";

/** Null for a league that keeps no money. */
export async function readBook(api: Client, id: number): Promise<Book | null> {
  try {
    return await api.money.book(id);
  } catch (error) {
    if (hasCode(error, "book-not-found")) return null;
    throw error;
  }
}
