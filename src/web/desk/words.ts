import type { Game } from "../../protocol/index.ts";
import type { LaneUse, Lobby, VisitLength } from "../../protocol/schemas/desk.ts";
import { timeIn } from "../../reports/words.ts";
import { houseZone } from "../app/session.ts";
import { counted, joined } from "../app/words.ts";
import { minutesLeft } from "../data/lane-use.ts";

export const timeOf = (moment: string): string => timeIn(houseZone(), moment);

export function lengthName({ games, minutes }: VisitLength): string {
  if (games) return counted(games, "game");
  return minutes ? counted(minutes, "minute") : "Open";
}

export function partyOf({ competition, players }: Game): string {
  return competition?.name ?? players.map(({ name }) => name).join(", ");
}

/** What is left of a lane's visit, in as few words as fit a tile. */
export function leftInBrief(use: LaneUse): string {
  if (!use.visit) return use.next && !use.heldFor ? `Free until ${timeOf(use.next.from)}` : "";
  const { game, games, endsAt, over } = use.visit;
  if (endsAt) return over ? "Time is up" : `${minutesLeft(use)} min left`;
  return games ? `Game ${game} of ${games}` : `Game ${game}`;
}

/** What is left of a lane's visit, and when it should be over. */
export function whatIsLeft(use: LaneUse): string {
  const { visit, state } = use;
  if (!visit) return "";
  const { game, games, endsAt, over, estimatedFinish } = visit;
  if (endsAt && over) return `Time was up at ${timeOf(endsAt)}`;
  if (endsAt) return joined(leftInBrief(use), `until ${timeOf(endsAt)}`);
  if (state === "free") return "All games bowled";
  if (games) return joined(leftInBrief(use), `done about ${timeOf(estimatedFinish)}`);
  return state === "playing" ? `Game ${game} ends about ${timeOf(estimatedFinish)}` : "Between games";
}

export function startOf({ lane, estimatedStart }: Lobby["parties"][number]): string {
  if (lane) return `Lane ${lane} is ready`;
  return estimatedStart ? `About ${timeOf(estimatedStart)}` : "No lane in sight yet";
}
