import type { Bill, Rates, UnpaidBills } from "../../protocol/schemas/bills.ts";
import { api } from "../app/session.ts";
import { type Loaded, useQuery } from "../data/cache.ts";
import { useEstimates } from "../data/floor.ts";
import { subjects } from "../data/queries.ts";

// News of the floor tells of rates and bills too.

export const useRates = (): Loaded<Rates> =>
  useQuery({ key: [...subjects.floor, "rates"], read: () => api().bills.rates() });

export const useUnpaid = (): Loaded<UnpaidBills> =>
  useQuery({ key: [...subjects.floor, "unpaid"], read: () => api().bills.unpaid() });

/** A running bill grows with the clock. */
export const useBill = (id: number): Loaded<Bill> => useEstimates(`bill ${id}`, () => api().bills.get(id));

export const addressOf = ({ id }: Bill, date = ""): string => `/bills?${date && `date=${date}&`}bill=${id}`;
