import { MINUTE_MS } from "../../protocol/time.ts";
import { counted } from "../app/words.ts";

const UNITS = [
  { name: "day", minutes: 24 * 60 },
  { name: "hour", minutes: 60 },
  { name: "minute", minutes: 1 },
];

export function ageOf(moment: string, now: number): string {
  const minutes = (now - Date.parse(moment)) / MINUTE_MS;
  const unit = UNITS.find((unit) => minutes >= unit.minutes);
  return unit ? `${counted(Math.floor(minutes / unit.minutes), unit.name)} ago` : "Just now";
}
