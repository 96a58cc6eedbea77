import type { EventChoice } from "../../protocol/events.ts";
import type { Webhook } from "../../protocol/schemas/events/webhooks.ts";
import { counted, momentName } from "../app/words.ts";

export const EVENT_NAMES: Readonly<Record<EventChoice, string>> = {
  "ball.bowled": "Every ball",
  strike: "Strikes",
  spare: "Spares",
  split: "Splits",
  turkey: "Turkeys",
  "game.corrected": "Corrections",
  "game.started": "A game starts",
  "game.ended": "A game ends",
  "game.reopened": "A game reopens",
};

export function stateOf({ isOn, whyOff, deliveries }: Webhook): string {
  const { isFailing, waiting, lastDeliveredAt } = deliveries;
  if (!isOn) return `Off. ${whyOff ?? ""}`;
  if (isFailing) return `Not getting through, with ${counted(waiting, "event")} waiting.`;
  return lastDeliveredAt
    ? `Working. Last delivered ${momentName(lastDeliveredAt)}.`
    : "On. No event has been sent yet.";
}
