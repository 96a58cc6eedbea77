import type { Booking, Bookings, Diary } from "../../protocol/schemas/bookings.ts";
import { api } from "../app/session.ts";
import type { Loaded } from "../data/cache.ts";
import { useEstimates } from "../data/floor.ts";

/** With no date it is today's. */
export const useDiary = (date = ""): Loaded<Diary> =>
  useEstimates(`diary ${date}`, () => api().bookings.diary({ date: date || undefined }));

/** Those that are not over, for a page that a spectator may have open too. */
export function useBookings(mayRead: boolean): readonly Booking[] {
  const read = async (): Promise<readonly Booking[]> => (mayRead ? (await api().bookings.list()).bookings : []);
  const { value = [] } = useEstimates(`at the desk ${mayRead}`, read);
  return mayRead ? value : [];
}

export const useToCome = (search = ""): Loaded<Bookings> =>
  useEstimates(`bookings ${search}`, () => api().bookings.list({ search: search || undefined }));
