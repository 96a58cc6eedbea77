import type { League } from "../../protocol/index.ts";
import type { NewBookEntry } from "../../protocol/schemas/league/money.ts";
import type { Book } from "../../protocol/schemas/league/money-views.ts";
import { type Loaded, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";

export interface TabProps {
  readonly league: League;
  readonly book: Book;
}

export const useMoney = <Value>(id: number, key: readonly unknown[], read: () => Promise<Value>): Loaded<Value> =>
  useQuery({ key: [...subjects.book(id), ...key], read });

export const holderOf = ({
  bowlerId,
  teamId,
}: Pick<Book["accounts"][number], "bowlerId" | "teamId">): Pick<NewBookEntry, "bowlerId" | "teamId"> =>
  bowlerId === null ? { teamId: teamId as number } : { bowlerId };
