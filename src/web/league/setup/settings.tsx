import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueRules } from "../../../league/index.ts";
import { RULE_ROWS, type RuleName } from "../../../league/rule-rows.ts";
import { rulesThatDiffer } from "../../../league/rules.ts";
import type { Client, League } from "../../../protocol/index.ts";
import { LaneTimeFields } from "../../app/lane-time.tsx";
import { useHouse } from "../../app/session.ts";
import { WithLanes } from "../../app/with-lanes.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { Form, FormDialog } from "../../ui/form.tsx";
import type { TabProps } from "../tab.ts";
import { WeekSelect } from "../week-select.tsx";
import { RuleFields } from "./rule-fields.tsx";

const labelOf = (rule: string): string => RULE_ROWS[rule as RuleName].label.toLowerCase();

type RuleChange = League["ruleChanges"][number];

/** The rules of a change that no later one has changed again. */
function rulesStillInForce({ ruleChanges }: League, change: RuleChange): (keyof LeagueRules)[] {
  const later = ruleChanges.slice(ruleChanges.indexOf(change) + 1);
  const names = Object.keys(change.rules) as (keyof LeagueRules)[];
  return names.filter((name) => !later.some(({ rules }) => name in rules));
}

export function Settings({ league }: TabProps): JSX.Element {
  const draft = useDraft({
    key: "rules",
    title: "The rules",
    stored: {
      ...league.rules,
      name: league.name,
      forecasts: league.forecasts,
      time: league.time,
      minutes: league.minutes,
      fromWeek: 1,
      extended: [] as number[],
    },
    etag: league.etag,
  });
  const { name, forecasts, time, minutes, fromWeek, extended, ...typed } = draft.values;
  const span = fromWeek === 1 ? "for the whole season" : `from week ${fromWeek} on`;
  const setExtended = draft.field("extended").onChange;
  const isLater = (change: RuleChange): boolean => change.fromWeek > fromWeek;
  const toExtend = league.ruleChanges.filter((change) => isLater(change) && extended.includes(change.fromWeek));
  const [deleting, setDeleting] = useState(false);
  const isDesk = useHouse().value?.role === "desk";
  async function save(api: Client): Promise<void> {
    // Only what was edited is sent, or an earlier change from some week on would spread to the whole season.
    const rules = rulesThatDiffer(league.rules, typed);
    for (const change of toExtend)
      for (const rule of rulesStillInForce(league, change)) Object.assign(rules, { [rule]: typed[rule] });
    await api.leagues.change(league.id, {
      name,
      forecasts,
      time,
      minutes,
      rules,
      fromWeek: fromWeek === 1 ? undefined : fromWeek,
    });
  }
  return (
    <div class="card stack">
      <Form submit={draft.isUnsaved ? `Save ${span}` : "Saved"} draft={draft} onSubmit={save}>
        <TextField label="Name" required {...draft.field("name")} />
        <WithLanes>
          <div class="fields">
            <LaneTimeFields time={time} minutes={minutes} onChange={draft.change} />
          </div>
        </WithLanes>
        <Checkbox label="Show pace and winning chances on the lanes" {...draft.field("forecasts")} />
        <RuleFields rules={typed} onChange={draft.change} />
        <WeekSelect label="What you change holds from" league={league} {...draft.field("fromWeek")} />
        {league.ruleChanges.map((change) => (
          <div key={change.fromWeek} class="stack tight">
            <p class="muted">
              Changed from week {change.fromWeek} on: {Object.keys(change.rules).map(labelOf).join(", ")}.
            </p>
            {isLater(change) && rulesStillInForce(league, change).length > 0 && (
              <Checkbox
                label={`Extend back to week ${fromWeek}: ${rulesStillInForce(league, change).map(labelOf).join(", ")}`}
                value={extended.includes(change.fromWeek)}
                onChange={(checked) =>
                  setExtended(
                    checked ? [...extended, change.fromWeek] : extended.filter((week) => week !== change.fromWeek),
                  )
                }
              />
            )}
          </div>
        ))}
      </Form>
      {isDesk && (
        <button type="button" class="quiet" onClick={() => setDeleting(true)}>
          Delete the league
        </button>
      )}
      {deleting && (
        <FormDialog
          title={`Delete ${league.name}?`}
          onClose={() => setDeleting(false)}
          submit="Move it to the bin"
          danger
          onSubmit={(api) => api.leagues.delete(league.id).then(() => location.assign("/leagues"))}
        >
          <p>
            It goes to the bin with its scores, its treasurer's book, its side pots and its keys, and the desk can bring
            it back. The games bowled on the lanes are kept, and any in play go on as ordinary games.
          </p>
        </FormDialog>
      )}
    </div>
  );
}
