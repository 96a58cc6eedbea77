import { receiver } from "../support/receiver.ts";

export async function always({ webhooks }) {
  await webhooks.add({ url: (await receiver()).url, events: ["ball.bowled"] });
}
