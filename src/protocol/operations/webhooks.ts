import type { Group } from "../operation.ts";

const common = { tag: "House", role: "desk" } as const;

export const webhooks = {
  list: {
    ...common,
    route: "GET /webhooks",
    name: "listWebhooks",
    summary: "List the webhooks, with how their deliveries are going",
    reply: "Webhooks",
  },
  add: {
    ...common,
    route: "POST /webhooks",
    name: "addWebhook",
    summary: "Have events posted to an address from now on",
    body: "NewWebhook",
    status: 201,
    reply: "Webhook",
  },
  change: {
    ...common,
    route: "PATCH /webhooks/:id",
    name: "changeWebhook",
    summary: "Change a webhook's address, events or lanes, or switch it on or off",
    body: "WebhookChange",
    reply: "Webhook",
  },
  replaceSecret: {
    ...common,
    route: "POST /webhooks/:id/secret",
    name: "replaceWebhookSecret",
    summary: "Give a webhook a new secret. The old one signs nothing more.",
    reply: "Webhook",
  },
  test: {
    ...common,
    route: "POST /webhooks/:id/test",
    name: "testWebhook",
    summary: "Post one signed `webhook.test` now, and say whether it arrived",
    slow: true,
    reply: "WebhookTest",
  },
  remove: {
    ...common,
    route: "DELETE /webhooks/:id",
    name: "removeWebhook",
    summary: "Remove a webhook, with the events that wait for it",
    status: 204,
  },
} as const satisfies Group;
