import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { EVENT_CHOICES } from "../../../src/protocol/events.ts";
import { receiver } from "../../support/receiver.ts";

// Webhooks are no part of what is exported, so each command looks at its own. Those that stay hear the rest of the play.

/** A command that is given a new webhook, and the program at its address. */
const onWebhook = (run) => ({
  weight: 1,
  async run({ pinfall: { webhooks }, dice }) {
    const events = [dice.pick(EVENT_CHOICES), dice.pick(EVENT_CHOICES)];
    const program = await receiver();
    const { secret, ...added } = await webhooks.add({ url: program.url, events });
    const listed = async () => (await webhooks.list()).webhooks.find(({ id }) => id === added.id);
    async function signsWith(key) {
      expect(await webhooks.test(added.id)).toEqual({ failure: null });
      const { body, headers } = program.requests.findLast(({ body }) => body.includes("webhook.test"));
      expect(new Webhook(key).verify(body, headers).type).toBe("webhook.test");
    }
    await run({ webhooks, id: added.id, events, secret, listed, signsWith });
  },
});

export const commands = {
  addWebhook: onWebhook(async ({ events, listed }) => {
    expect(await listed()).toMatchObject({ events, isOn: true });
    expect(await listed()).not.toHaveProperty("secret");
  }),
  changeWebhook: onWebhook(async ({ webhooks, id, events, listed }) => {
    await webhooks.change(id, { lanes: [1], isOn: false });
    expect(await listed()).toMatchObject({ events, lanes: [1], isOn: false, deliveries: { waiting: 0 } });
  }),
  replaceWebhookSecret: onWebhook(async ({ webhooks, id, secret, signsWith }) => {
    const replaced = await webhooks.replaceSecret(id);
    expect(replaced.secret).not.toBe(secret);
    await signsWith(replaced.secret);
  }),
  testWebhook: onWebhook(({ secret, signsWith }) => signsWith(secret)),
  removeWebhook: onWebhook(async ({ webhooks, id, listed }) => {
    await webhooks.remove(id);
    expect(await listed()).toBeUndefined();
  }),
};
