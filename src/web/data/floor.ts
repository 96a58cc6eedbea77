import { useEffect } from "preact/hooks";
import type { Floor } from "../../protocol/schemas/desk.ts";
import { useClock } from "../app/device/use-clock.ts";
import { api } from "../app/session.ts";
import { type Loaded, refresh, useQuery } from "./cache.ts";
import { subjects } from "./queries.ts";

const ESTIMATES_HOLD_MS = 30_000;

/** Shows a reading of the floor. Its estimates go out of date with the clock, of which no news tells. */
export function useEstimates<Value>(name: string, read: () => Promise<Value>): Loaded<Value> {
  const key = [...subjects.floor, name];
  useEffect(() => refresh(key), [useClock(ESTIMATES_HOLD_MS)]);
  return useQuery({ key, read });
}

export const useFloor = (): Loaded<Floor> => useEstimates("lanes", () => api().desk.floor());
