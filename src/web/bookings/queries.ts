import type { Bookings, Diary } from "../../protocol/schemas/bookings.ts";
import { api } from "../app/session.ts";
import type { Loaded } from "../data/cache.ts";
import { useEstimates } from "../data/floor.ts";

/** With no date it is today's. */
export const useDiary = (date = ""): Loaded<Diary> =>
  useEstimates(`diary ${date}`, () => api().bookings.diary({ date: date || undefined }));

export const useToCome = (search = ""): Loaded<Bookings> =>
  useEstimates(`bookings ${search}`, () => api().bookings.list({ search: search || undefined }));
