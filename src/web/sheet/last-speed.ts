import { formatSpeed } from "../../bowling/speed.ts";
import type { Game } from "../../protocol/index.ts";
import { useHouse } from "../app/session.ts";

/** The speed of the last ball on a lane, in the house's unit, if it was measured. */
export function useLastSpeed({ lastSpeeds }: Game, lane: number): string | undefined {
  const house = useHouse().value;
  const last = lastSpeeds?.find((own) => own.lane === lane);
  return house && last && formatSpeed(house.speedUnit, last.speed);
}
