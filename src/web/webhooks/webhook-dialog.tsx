import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EVENT_CHOICES, type EventChoice } from "../../protocol/events.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_WEBHOOK_URL_LENGTH } from "../../protocol/limits.ts";
import type { Webhook } from "../../protocol/schemas/events/webhooks.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { EVENT_NAMES } from "./words.ts";

interface Props {
  readonly webhook: Webhook | undefined;
  readonly laneCount: number;
  onAdded(webhook: Webhook): void;
  onClose(): void;
}

/** It has no draft, since an address may hold a receiver's token, which a draft would keep in the browser's storage. */
export function WebhookDialog({ webhook, laneCount, onAdded, onClose }: Props): JSX.Element {
  const allLanes = Array.from({ length: laneCount }, (_, index) => index + 1);
  const [url, setUrl] = useState(webhook?.url ?? "");
  const [events, setEvents] = useState<readonly EventChoice[]>(webhook?.events ?? ["ball.bowled"]);
  const [lanes, setLanes] = useState<readonly number[]>(webhook?.lanes?.filter((lane) => lane <= laneCount) ?? []);
  async function save({ webhooks }: Client): Promise<void> {
    const wanted = { url: url.trim(), events, lanes: lanes.length > 0 ? lanes : null };
    if (webhook) await webhooks.change(webhook.id, wanted);
    else onAdded(await webhooks.add(wanted));
  }
  return (
    <FormDialog
      title={webhook ? "Change the webhook" : "Add a webhook"}
      submit="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Address"
        required
        first
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        placeholder="http://192.168.1.20:8123/lights"
        maxLength={MAX_WEBHOOK_URL_LENGTH}
        value={url}
        onChange={setUrl}
      />
      <Ticks
        legend="Events"
        all={EVENT_CHOICES}
        nameOf={(one) => EVENT_NAMES[one]}
        value={events}
        onChange={setEvents}
      />
      {laneCount > 1 && (
        <Ticks
          legend="Lanes (with none ticked, all of them)"
          all={allLanes}
          nameOf={(lane) => `Lane ${lane}`}
          value={lanes}
          onChange={setLanes}
        />
      )}
    </FormDialog>
  );
}

interface TicksProps<Value> {
  readonly legend: string;
  readonly all: readonly Value[];
  readonly value: readonly Value[];
  nameOf(one: Value): string;
  onChange(value: Value[]): void;
}

function Ticks<Value>({ legend, all, value, nameOf, onChange }: TicksProps<Value>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="webhook-ticks">
        {all.map((one) => (
          <Checkbox
            key={one}
            label={nameOf(one)}
            value={value.includes(one)}
            onChange={(isTicked) => onChange(all.filter((other) => (other === one ? isTicked : value.includes(other))))}
          />
        ))}
      </div>
    </fieldset>
  );
}
