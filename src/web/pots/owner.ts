import type { Competition } from "../../protocol/schemas/house.ts";
import type { BracketsQuery, PotBooks, PotBrackets, PotResults, PotsList } from "../../protocol/schemas/pots.ts";
import { kindOf } from "../app/competitions.ts";
import { api } from "../app/session.ts";
import type { Query } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { subjects } from "../data/queries.ts";
import type { Scores } from "../data/scores.ts";

// Side pots look the same on a league night and on a squad. Only their addresses and their news differ.

export const potsIn = <Calls>(client: Record<`${Competition["kind"]}Pots`, Calls>, { kind }: Competition): Calls =>
  client[`${kind}Pots`];

export const potsPath = ({ kind, id }: Competition): string => `/${kind}s/${id}/pots`;

export function useLivePots(owner: Competition, follow: { readonly running?: true } = {}): Scores {
  return useLive({ ...follow, ...kindOf(owner).results(owner.id) });
}

const keyOf = ({ kind, id }: Competition, ...rest: unknown[]): unknown[] => [...subjects[kind](id), "pots", ...rest];

export const nightsQuery = (owner: Competition): Query<PotsList> => ({
  key: keyOf(owner, "nights"),
  read: () => potsIn(api(), owner).list(owner.id),
});

export const resultsQuery = (owner: Competition, night: number): Query<PotResults> => ({
  key: keyOf(owner, night, "results"),
  read: () => potsIn(api(), owner).results(owner.id, night),
});

export const bracketsQuery = (owner: Competition, night: number, query: BracketsQuery): Query<PotBrackets> => ({
  key: keyOf(owner, night, "brackets", query),
  read: () => potsIn(api(), owner).brackets(owner.id, night, query),
});

export const booksQuery = (owner: Competition, night: number): Query<PotBooks> => ({
  key: keyOf(owner, night, "books"),
  read: () => potsIn(api(), owner).books(owner.id, night),
});

export const STATUS_WORDS: Record<PotResults["status"], string> = {
  selling: "Not drawn yet",
  closed: "Entries closed",
  ended: "Ended",
  cancelled: "Cancelled and refunded",
};
