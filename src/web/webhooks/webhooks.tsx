import "./webhooks.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import type { Webhook } from "../../protocol/schemas/events/webhooks.ts";
import { api } from "../app/session.ts";
import { counted, joined, momentName } from "../app/words.ts";
import { refresh, useQuery } from "../data/cache.ts";
import type { TabProps } from "../settings/tab.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { TextToCopy } from "../ui/fields.tsx";
import { Loading } from "../ui/notice.tsx";
import { WebhookDialog } from "./webhook-dialog.tsx";
import { EVENT_NAMES, stateOf } from "./words.ts";

const KEY = ["webhooks"];
const LOOK_EVERY_MS = 3000;

export function WebhooksTab({ house }: TabProps): JSX.Element {
  const { value, error } = useQuery({ key: KEY, read: () => api().webhooks.list() });
  const [subject, setSubject] = useState<Webhook | "new">();
  const [secrets, setSecrets] = useState<Readonly<Record<number, string | undefined>>>({});
  const showSecret = ({ id, secret }: Webhook): void => setSecrets((shown) => ({ ...shown, [id]: secret }));
  useEffect(() => {
    const timer = setInterval(() => refresh(KEY), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <section class="card stack">
        <h2>Webhooks</h2>
        <p>
          A webhook tells another program what has just happened, so that it can flash the lights for a strike or play a
          sound at the end of a game. That program gives you its address. No lane ever waits for it.
        </p>
        <div class="actions">
          <button type="button" class="primary" onClick={() => setSubject("new")}>
            Add a webhook
          </button>
        </div>
        {!value && <Loading error={error} />}
      </section>
      {value?.webhooks.map((webhook) => (
        <Card
          key={webhook.id}
          webhook={webhook}
          secret={secrets[webhook.id]}
          onNewSecret={showSecret}
          onChange={() => setSubject(webhook)}
        />
      ))}
      {subject && (
        <WebhookDialog
          webhook={subject === "new" ? undefined : subject}
          laneCount={house.lanes}
          onAdded={showSecret}
          onClose={() => setSubject(undefined)}
        />
      )}
    </>
  );
}

interface CardProps {
  readonly webhook: Webhook;
  readonly secret: string | undefined;
  onNewSecret(webhook: Webhook): void;
  onChange(): void;
}

function Card({ webhook, secret, onNewSecret, onChange }: CardProps): JSX.Element {
  const { id, url, events, lanes, isOn, deliveries } = webhook;
  const { isFailing, lastFailure, waiting, dropped } = deliveries;
  const [tested, setTested] = useState("");
  useEffect(() => setTested(""), [url, secret]);
  async function test({ webhooks }: Client): Promise<void> {
    setTested("Sending the test…");
    const { failure } = await webhooks.test(id).finally(() => setTested(""));
    setTested(failure ? `The test did not arrive. ${failure}` : "The test arrived.");
  }
  return (
    <section class="card stack webhook" aria-label={`Webhook ${id}`}>
      <h2>{url}</h2>
      <p class="muted">
        {joined(...events.map((event) => EVENT_NAMES[event]))}
        <br />
        {lanes ? `${lanes.length > 1 ? "Lanes" : "Lane"} ${lanes.join(", ")}` : "All lanes"}
      </p>
      <p class="heard" data-on={(isOn && !isFailing) || undefined}>
        {stateOf(webhook)}
      </p>
      {lastFailure && (
        <p class={isFailing ? undefined : "muted"}>
          Last failure, {momentName(lastFailure.at)}: {lastFailure.reason}
          {dropped > 0 && ` Given up as too many or too old: ${counted(dropped, "event")}.`}
        </p>
      )}
      {secret && (
        <>
          <TextToCopy label="Its secret" text={secret} />
          <p>
            <strong>It is shown only now.</strong> With it the other program can check that an event came from here.
          </p>
        </>
      )}
      <div class="actions small">
        <ActionButton label="Send a test" onPress={test} />
        <button type="button" onClick={onChange}>
          Change
        </button>
        <ActionButton
          label={isOn ? "Switch off" : "Switch on"}
          {...(waiting > 0 && { warning: `This drops ${counted(waiting, "waiting event")}.` })}
          onPress={(api) => api.webhooks.change(id, { isOn: !isOn })}
        />
        <ActionButton
          label="Replace the secret"
          warning="The old secret signs nothing more, so the other program must be given the new one."
          onPress={async (api) => onNewSecret(await api.webhooks.replaceSecret(id))}
        />
        <ActionButton
          label="Remove"
          warning="Nothing more is sent to this address, and its secret is forgotten."
          onPress={(api) => api.webhooks.remove(id)}
        />
      </div>
      <p role="status">{tested}</p>
    </section>
  );
}
