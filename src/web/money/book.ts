import { useRef } from "preact/hooks";
import type { League } from "../../protocol/index.ts";
import type { NewBookEntry } from "../../protocol/schemas/money.ts";
import type { Book } from "../../protocol/schemas/money-views.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { isRefusal } from "../app/errors.ts";
import { api } from "../app/session.ts";
import { cache, type Loaded, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";

export interface TabProps {
  readonly league: League;
  readonly book: Book;
}

export const useMoney = <Value>(id: number, key: readonly unknown[], read: () => Promise<Value>): Loaded<Value> =>
  useQuery({ key: [...subjects.book(id), ...key], read });

/** Shows this page's own change, without waiting for the socket. */
export const rereadBook = (id: number): Promise<void> => cache.invalidateQueries({ queryKey: subjects.book(id) });

/** Records entries under a reference that is kept until the server has answered, so that sending again is safe. */
export function useRecording(id: number): (entries: NewBookEntry[]) => Promise<void> {
  const reference = useRef<string | undefined>(undefined);
  return async (entries) => {
    reference.current ??= newIdempotencyKey();
    try {
      await api().money.record(id, { entries, reference: reference.current });
      reference.current = undefined;
    } catch (error) {
      if (isRefusal(error)) reference.current = undefined;
      throw error;
    } finally {
      void rereadBook(id);
    }
  };
}

export const holderOf = ({
  bowlerId,
  teamId,
}: Pick<Book["accounts"][number], "bowlerId" | "teamId">): Pick<NewBookEntry, "bowlerId" | "teamId"> =>
  bowlerId === null ? { teamId: teamId as number } : { bowlerId };
