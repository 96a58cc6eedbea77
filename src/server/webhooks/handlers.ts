import { randomBytes } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { isoMoment } from "../../house/calendar.ts";
import { checkLane } from "../../house/lanes/check-lane.ts";
import type { Source } from "../../house/ledger/log.ts";
import { laneCountOf } from "../../house/settings/settings.ts";
import type { Webhook, WebhookChange } from "../../protocol/schemas/events/webhooks.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { type Handlers, read, readPrivately } from "../v1/handler.ts";
import { post } from "./post.ts";
import { NO_PROGRESS, type Progress } from "./queue.ts";
import type { Receiver } from "./registry.ts";

const invalid = (message: string): HttpError => new HttpError(422, "invalid-webhook", message);

function checkAddress(url: string): void {
  const address = URL.canParse(url) && /^https?:\/\/\S+$/i.test(url) && new URL(url);
  if (!address) throw invalid("An address begins with http:// or https://, such as http://192.168.1.20:8123/lights.");
  if (address.username || address.password)
    throw invalid("An address cannot hold a name and a password. The receiver can check each event's signature.");
}

function viewOf({ id, url, events, lanes, isOn, whyOff }: Receiver, progress: Progress | undefined): Webhook {
  const { waiting, ...rest } = (isOn && progress) || NO_PROGRESS;
  return { id, url, events, lanes, isOn, whyOff, deliveries: { waiting: waiting.length, ...rest } };
}

const requestKey = ({ headers }: FastifyRequest): string | undefined => headers["idempotency-key"]?.toString();

// None of these is a command, so that it holds no lock and leaves no secret in a receipt.

export function webhooks({ options, dispatcher }: Context): Handlers<"webhooks"> {
  const { registry } = dispatcher;

  async function check(source: Source, { url, events, lanes }: WebhookChange): Promise<void> {
    if (options.demo) throw new HttpError(409, "no-webhooks", "A demo calls no other program. Its socket has events.");
    if (url !== undefined) checkAddress(url);
    if (events?.length === 0) throw invalid("Choose at least one event.");
    const laneCount = await laneCountOf(source, options);
    for (const lane of lanes ?? []) checkLane(lane, laneCount);
  }

  /** What happened before a change goes to the webhooks as they were, and what follows its reply to them as they are. */
  async function inForce<Result>(change: () => Promise<Result>): Promise<Result> {
    await dispatcher.settle();
    const result = await change();
    await dispatcher.settle();
    return result;
  }

  const shown = async (receiver: Receiver): Promise<Webhook> =>
    viewOf(receiver, (await dispatcher.progress())[receiver.spell]);
  const withSecret = async (receiver: Receiver): Promise<Webhook> => ({
    ...(await shown(receiver)),
    secret: receiver.secret,
  });

  return {
    list: readPrivately(async () => {
      await dispatcher.settle();
      const progress = await dispatcher.progress();
      return { webhooks: (await registry.all()).map((receiver) => viewOf(receiver, progress[receiver.spell])) };
    }),
    add: readPrivately(async (committed, { body, request }) => {
      await check(committed, body);
      return withSecret(await inForce(() => registry.add(body, requestKey(request))));
    }),
    change: readPrivately(async (committed, { params, body }) => {
      await check(committed, body);
      return shown(await inForce(() => registry.change(params.id, body)));
    }),
    replaceSecret: readPrivately(async (_, { params, request }) =>
      withSecret(await inForce(() => registry.replaceSecret(params.id, requestKey(request)))),
    ),
    test: read(async (committed, { params }) => {
      const id = `test_${randomBytes(12).toString("hex")}`;
      const event = { id, type: "webhook.test", timestamp: isoMoment(committed.now()), data: {} };
      const receiver = await registry.find(params.id);
      const failure = await post(receiver, event);
      if (!failure) dispatcher.retryNow(receiver);
      return { failure: failure?.reason ?? null };
    }),
    remove: read((_, { params }) => inForce(() => registry.remove(params.id))),
  };
}
