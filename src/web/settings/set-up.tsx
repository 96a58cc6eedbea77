import "./settings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Currency } from "../../competition/currency.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_LANES, MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { DeskOnly } from "../app/desk-only.tsx";
import { NewKey } from "../app/new-key.tsx";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { counted } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { settingsQuery } from "../data/queries.ts";
import { useAddress } from "../ui/address.ts";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, NumberField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { browsersZone, CurrencySelect, DisciplineSelect, Overruled, ZoneSelect } from "./fields.tsx";
import { Greeting } from "./greeting.tsx";
import { Address } from "./other-devices.tsx";
import { PURPOSES, type Purpose } from "./purposes.ts";
import type { TabProps } from "./tab.ts";

const TITLE = "Set up Pinfall";

interface Saved {
  readonly newKey: string | undefined;
}

export function SetUp(): JSX.Element {
  // Until a new key's reply has come, this browser may seem signed out, and all within is then taken down.
  const [saved, setSaved] = useState<Saved>();
  return (
    <DeskOnly title={TITLE}>
      <Steps saved={saved} onSaved={setSaved} />
    </DeskOnly>
  );
}

function Steps({ saved, onSaved }: { readonly saved: Saved | undefined; onSaved(saved: Saved): void }): JSX.Element {
  const house = useHouse().value;
  const { value: settings, error } = useQuery(settingsQuery());
  const [chosen] = useAddress("for");
  const purpose = PURPOSES.find(({ id }) => id === chosen);

  function step(): JSX.Element {
    if (!house || !settings) return <Loading error={error} />;
    if (saved && purpose) return <Ready house={house} settings={settings} purpose={purpose} newKey={saved.newKey} />;
    if (!house.isNew) return <AlreadySetUp />;
    if (!purpose) return <Greeting />;
    return <Questions house={house} settings={settings} purpose={purpose} onSaved={(newKey) => onSaved({ newKey })} />;
  }
  return (
    <Page title={saved ? "You are set up" : (purpose?.heading ?? TITLE)} class="settings">
      {step()}
    </Page>
  );
}

interface StepProps extends TabProps {
  readonly purpose: Purpose;
}

function Questions({ settings, purpose, onSaved }: StepProps & { onSaved(newKey?: string): void }): JSX.Element {
  const { overruled } = settings;
  const blank = {
    name: "",
    lanes: (overruled.lanes ? settings.lanes : purpose.lanes) as number | null,
    timeZone: overruled.timeZone ? settings.timeZone : browsersZone(),
    currency: currencyOfBrowser(),
    discipline: settings.discipline,
    otherDevices: overruled.otherDevices ? settings.otherDevices : false,
  };
  const draft = useDraft({ key: `set-up ${purpose.id}`, title: "the set-up", blank });

  async function save(api: Client): Promise<void> {
    const { name, lanes, otherDevices, ...rest } = draft.values;
    const change = { name: name.trim() || null, lanes: lanes ?? 0, ...(!overruled.otherDevices && { otherDevices }) };
    onSaved((await api.settings.change({ ...rest, ...change })).newKey);
  }

  return (
    <section class="card stack">
      <Form submit="Finish" draft={draft} onSubmit={save}>
        <TextField label={purpose.nameLabel} maxLength={MAX_NAME_LENGTH} {...draft.field("name")} />
        {purpose.id === "house" && (
          <NumberField
            label="How many lanes"
            required
            min={1}
            max={MAX_LANES}
            disabled={!!overruled.lanes}
            {...draft.field("lanes")}
          />
        )}
        {overruled.lanes && <p>It has {counted(settings.lanes, "lane")}.</p>}
        <Overruled by={overruled.lanes} />
        <DisciplineSelect {...draft.field("discipline")} />
        <ZoneSelect disabled={!!overruled.timeZone} {...draft.field("timeZone")} />
        <Overruled by={overruled.timeZone} />
        {purpose.id !== "home" && <CurrencySelect {...draft.field("currency")} />}
        <Checkbox label={purpose.devicesLabel} disabled={!!overruled.otherDevices} {...draft.field("otherDevices")} />
        <Overruled by={overruled.otherDevices} />
      </Form>
      <p class="muted">
        You can change all of this later, under Settings. <a href="/">Go back</a>
      </p>
    </section>
  );
}

const CURRENCY_OF_COUNTRY: Readonly<Record<string, string>> = { US: "USD", CA: "CAD", GB: "GBP", AU: "AUD", JP: "JPY" };

/** Only a first offer, which the owner sees before it is saved. */
const currencyOfBrowser = (): Currency => CURRENCY_OF_COUNTRY[navigator.language.split("-")[1] ?? ""] ?? null;

function Ready({ house, settings, purpose, newKey }: StepProps & { readonly newKey: string | undefined }): JSX.Element {
  return (
    <>
      {newKey && <NewKey secret={newKey} />}
      {settings.otherDevices && <Address house={house} />}
      <section class="card stack">
        <p>{purpose.whatNext}</p>
        <a class="button primary" href="/">
          {purpose.onward}
        </a>
        {purpose.id === "home" && (
          <a class="button" href="/settings?tab=self-scoring">
            Let the lane score itself, with a board or a camera
          </a>
        )}
      </section>
    </>
  );
}

function AlreadySetUp(): JSX.Element {
  return (
    <Notice text="Pinfall is already in use here.">
      <a class="button" href="/settings">
        Change its settings
      </a>
    </Notice>
  );
}
