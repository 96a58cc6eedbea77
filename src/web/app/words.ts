import type { Rules } from "../../bowling/index.ts";
import type { Game, GameSummary } from "../../protocol/index.ts";
import type { CallReason } from "../../protocol/schemas/desk.ts";
import { MINUTE_MS } from "../../protocol/time.ts";
import { counted, dayName, joined, listed, momentIn } from "../../reports/words.ts";
import { houseZone } from "./session.ts";

export const RULE_NAMES: Readonly<Record<Rules, string>> = {
  tenpin: "Ten-pin",
  "no-tap-9": "9-pin no-tap",
  "no-tap-8": "8-pin no-tap",
  "no-tap-9-spare": "9-pin no-tap, spares too",
  "no-tap-8-spare": "8-pin no-tap, spares too",
  "current-frame": "Current-frame scoring",
  candlepin: "Candlepin",
  duckpin: "Duckpin",
  "five-pin": "Five-pin",
  "doubled-fill": "Doubled fill balls",
};

export const STATUS_NAMES: Readonly<Record<GameSummary["status"], string>> = {
  playing: "In play",
  finished: "Finished",
  abandoned: "Abandoned",
};

export const CALL_NAMES: Readonly<Record<CallReason, string>> = {
  pins: "Pins are stuck",
  ball: "Ball is stuck",
  more: "More bowling",
  help: "Help, please",
};

/** By this device's calendar. */
export function dayBefore(days: number): string {
  const now = new Date();
  return new Date(now.getTime() - (now.getTimezoneOffset() + days * 24 * 60) * MINUTE_MS).toISOString().slice(0, 10);
}

export const momentName = (time: string): string => momentIn(houseZone(), time);

export const dayBowled = (date: string | null): string => (date === null ? "Undated" : dayName(date));

export function laneNames(lanes: readonly number[]): string {
  if (lanes.length === 0) return "";
  return `${lanes.length > 1 ? "Lanes" : "Lane"} ${listed([...lanes].sort((a, b) => a - b).map(String))}`;
}

export function competitionGameName({ name, week, label, number, of }: NonNullable<Game["competition"]>): string {
  if (week !== null) return `${name}, week ${week}, game ${number} of ${of}`;
  return joined(name, label, of > 1 && `Game ${number} of ${of}`);
}

export { counted, dayName, joined };
