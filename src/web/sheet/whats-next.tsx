import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { joined, laneNames } from "../app/words.ts";

/** On a console or a display: where a tournament's bowlers go after this game, and who comes next. */
export function WhatsNext({ game: { competition, lanes, order } }: { readonly game: Game }): JSX.Element | null {
  if (!competition) return null;
  const { goingTo, comingNext, number } = competition;
  const moves = goingTo.length > 0 && !goingTo.every((lane) => lanes.includes(lane));
  const text = joined(
    moves && `Game ${number + 1}: go to ${laneNames(goingTo).toLowerCase()}`,
    comingNext.length > 0 && `${order === "sides" ? "The winner meets" : "Next here:"} ${comingNext.join(", ")}`,
  );
  return text ? <p class="whats-next">{text}</p> : null;
}
