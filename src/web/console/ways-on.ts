import type { Game } from "../../protocol/index.ts";
import { worksCounter } from "../../protocol/roles.ts";
import { useHouse } from "../app/session.ts";
import { isOwned } from "../sheet/games.ts";
import { useLaneUse } from "./lane-use.ts";

interface WaysOn {
  /** The party has had all the games or minutes that it came for. */
  readonly isVisitOver: boolean;
  readonly mayEnterLineup: boolean;
}

/** What this device may start on a lane that is closed, or whose game is over. The page must follow the floor. */
export function useWaysOn(lane: number, game: Game | undefined): WaysOn {
  const { value: house } = useHouse();
  const use = useLaneUse(lane);
  const isOpenPlay = game !== undefined && !isOwned(game);
  const isVisitOver = isOpenPlay && use?.visit?.over === true;
  if (isOpenPlay && !isVisitOver) return { isVisitOver, mayEnterLineup: true };
  // The desk begins a new visit from its own page, where it says how long that is.
  if (worksCounter(house)) return { isVisitOver, mayEnterLineup: !isVisitOver };
  return { isVisitOver, mayEnterLineup: use?.selfService === true && use.state === "free" };
}
