import type { JSX } from "preact";
import type { Client } from "../../protocol/index.ts";
import { MAX_KEEP_BOOKERS_DAYS, MAX_LANES, MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { CurrencySelect, DisciplineSelect, Overruled, ZoneSelect } from "./fields.tsx";
import { LogoChooser } from "./logo.tsx";
import type { TabProps } from "./tab.ts";

const SPEED_UNITS = [
  ["mph", "Miles an hour"],
  ["km/h", "Kilometres an hour"],
] as const;

export function General({ settings }: TabProps): JSX.Element {
  const { overruled, timeZone, currency, discipline, speedUnit } = settings;
  const stored = {
    name: settings.name ?? "",
    lanes: settings.lanes as number | null,
    timeZone,
    currency,
    discipline,
    speedUnit,
    keepBookersDays: settings.keepBookersDays as number | null,
  };
  const draft = useDraft({ key: "settings", title: "the settings", stored, etag: undefined });

  function save(api: Client): Promise<unknown> {
    const { name, lanes, keepBookersDays, ...rest } = draft.changes;
    return api.settings.change({
      ...rest,
      ...(name !== undefined && { name: name.trim() || null }),
      ...(typeof lanes === "number" && { lanes }),
      ...(typeof keepBookersDays === "number" && { keepBookersDays }),
    });
  }

  return (
    <>
      <section class="card">
        <Form submit="Save" draft={draft} onSubmit={save}>
          <TextField label="Name" maxLength={MAX_NAME_LENGTH} {...draft.field("name")} />
          <p class="hint">It stands at the top of every page.</p>
          <NumberField label="Lanes" required max={MAX_LANES} disabled={!!overruled.lanes} {...draft.field("lanes")} />
          <p class="hint">Choose 0 if you only keep leagues and tournaments that are bowled elsewhere.</p>
          <Overruled by={overruled.lanes} />
          <ZoneSelect disabled={!!overruled.timeZone} {...draft.field("timeZone")} />
          <p class="hint">New games are dated by the clock in this place.</p>
          <Overruled by={overruled.timeZone} />
          <CurrencySelect {...draft.field("currency")} />
          <p class="hint">New treasurers' books and tournaments begin with it. Those that you have keep their own.</p>
          <DisciplineSelect {...draft.field("discipline")} />
          {settings.lanes > 0 && (
            <>
              <Select label="Ball speed" options={SPEED_UNITS} {...draft.field("speedUnit")} />
              <p class="hint">Speeds show only where a lane measures them.</p>
              <NumberField
                label="Days to keep a booking's names"
                required
                max={MAX_KEEP_BOOKERS_DAYS}
                {...draft.field("keepBookersDays")}
              />
              <p class="hint">So long after a booking, its names, its phone and its note are erased.</p>
            </>
          )}
        </Form>
      </section>
      <LogoChooser logo={settings.logo} />
    </>
  );
}
