import type { LaneUse, Lobby, VisitLength } from "../../protocol/schemas/desk.ts";
import { counted, joined } from "../app/words.ts";

const timeOf = (moment: string): string => new Date(moment).toLocaleTimeString(undefined, { timeStyle: "short" });

export function lengthName({ games, minutes }: VisitLength): string {
  if (games) return counted(games, "game");
  return minutes ? counted(minutes, "minute") : "Open";
}

/** What is left of a lane's visit, and when it should be over. */
export function whatIsLeft({ visit, state, now }: LaneUse): string {
  if (!visit) return "";
  const { game, games, endsAt, over, estimatedFinish } = visit;
  if (endsAt && over) return `Time was up at ${timeOf(endsAt)}`;
  if (endsAt) {
    const minutes = Math.ceil((Date.parse(endsAt) - Date.parse(now)) / 60_000);
    return joined(`${minutes} min left`, `until ${timeOf(endsAt)}`);
  }
  if (state === "free") return "All games bowled";
  if (games) return joined(`Game ${game} of ${games}`, `done about ${timeOf(estimatedFinish)}`);
  return state === "playing" ? `Game ${game} ends about ${timeOf(estimatedFinish)}` : "Between games";
}

export function startOf({ lane, estimatedStart }: Lobby["parties"][number]): string {
  if (lane) return `Lane ${lane} is ready`;
  return estimatedStart ? `About ${timeOf(estimatedStart)}` : "No lane in sight yet";
}
