import type { Game } from "../../protocol/index.ts";
import { worksCounter } from "../../protocol/roles.ts";
import { useHouse } from "../app/session.ts";
import { useLaneUse } from "../data/lane-use.ts";
import { isOwned } from "../sheet/games.ts";

interface WaysOn {
  /** The lane is in order, and the party has not had all the games or minutes that it came for. */
  readonly mayGoOn: boolean;
  readonly mayEnterLineup: boolean;
}

/** What this device may start on a lane that is closed, or whose game is over. The page must follow the floor. */
export function useWaysOn(lane: number, game: Game | undefined): WaysOn {
  const { value: house } = useHouse();
  const use = useLaneUse(lane);
  const isOpenPlay = game !== undefined && !isOwned(game);
  const isVisitOver = isOpenPlay && use?.visit?.over === true;
  if (use?.outOfOrder) return { mayGoOn: false, mayEnterLineup: false };
  const mayGoOn = !isVisitOver;
  if (isOpenPlay && mayGoOn) return { mayGoOn, mayEnterLineup: true };
  // The desk begins a new visit from its own page, where it says how long that is.
  if (worksCounter(house)) return { mayGoOn, mayEnterLineup: mayGoOn };
  return { mayGoOn, mayEnterLineup: use?.selfService === true && use.state === "free" };
}
