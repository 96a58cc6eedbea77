import Type from "typebox";
import { EVENT_CHOICES } from "../../events.ts";
import { MAX_LANES, MAX_WEBHOOK_URL_LENGTH } from "../../limits.ts";
import { Exactly, Id, LaneNumber, List, Moment, OrNull } from "../common.ts";

const url = Type.String({ maxLength: MAX_WEBHOOK_URL_LENGTH, description: "Where each event is posted" });
const events = List(Type.Enum([...EVENT_CHOICES]), {
  maxItems: EVENT_CHOICES.length,
  description: "Types of event. `strike`, `spare`, `split` and `turkey` ask for those balls alone.",
});
const lanes = OrNull(List(LaneNumber, { minItems: 1, maxItems: MAX_LANES }), {
  description: "Null for every game, also those on no lane",
});
const isOn = Type.Boolean({ description: "Switching it off drops the events that wait" });

export const NewWebhook = Exactly(
  { url, events, lanes: Type.Optional(lanes) },
  { examples: [{ url: "http://localhost:8123/lights", events: ["strike", "game.ended"], lanes: [1, 2] }] },
);
export type NewWebhook = Type.Static<typeof NewWebhook>;

export const WebhookChange = Exactly(
  { url: Type.Optional(url), events: Type.Optional(events), lanes: Type.Optional(lanes), isOn: Type.Optional(isOn) },
  { examples: [{ events: ["ball.bowled"], lanes: null }, { isOn: false }] },
);
export type WebhookChange = Type.Static<typeof WebhookChange>;

const Deliveries = Type.Object({
  waiting: Type.Integer({ description: "How many events have yet to arrive" }),
  dropped: Type.Integer({ description: "How many were given up, as too many or too old" }),
  isFailing: Type.Boolean({ description: "The latest attempt failed" }),
  lastDeliveredAt: OrNull(Moment),
  lastFailure: OrNull(Type.Object({ at: Moment, reason: Type.String() })),
});
export type Deliveries = Type.Static<typeof Deliveries>;

export const Webhook = Type.Object(
  {
    id: Id,
    url,
    events,
    lanes,
    isOn,
    whyOff: OrNull(Type.String(), { description: "Where it was not the owner who switched it off" }),
    deliveries: Deliveries,
    secret: Type.Optional(Type.String({ description: "It signs each event, and is shown only when it is made" })),
  },
  { title: "Webhook", description: "An address that is told of events" },
);
export type Webhook = Type.Static<typeof Webhook>;

export const Webhooks = Type.Object(
  { webhooks: Type.Array(Webhook) },
  { title: "Webhooks", description: "All the webhooks" },
);

export const WebhookTest = Type.Object(
  { failure: OrNull(Type.String(), { description: "Why it did not arrive, or null if it did" }) },
  { title: "WebhookTest", description: "What became of a test" },
);
