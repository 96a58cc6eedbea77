import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueRules } from "../../../league/index.ts";
import { CHOICE_RULES, FLAG_RULES, NUMERIC_RULES, rulesThatDiffer } from "../../../league/rules.ts";
import type { League } from "../../../protocol/index.ts";
import { api, useHouse } from "../../app/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { type TabProps, unlessChanged } from "../tab.ts";
import { WeekSelect } from "../week-select.tsx";
import { RuleFields } from "./rule-fields.tsx";

const LABELLED = [...NUMERIC_RULES, ...FLAG_RULES, ...CHOICE_RULES];

const labelOf = (rule: string): string =>
  (LABELLED.find(({ name }) => name === rule)?.label ?? rule.replace(/[A-Z]/g, " $&")).toLowerCase();

type RuleChange = League["ruleChanges"][number];

/** The rules of a change that no later one has changed again. */
function rulesStillInForce({ ruleChanges }: League, change: RuleChange): (keyof LeagueRules)[] {
  const later = ruleChanges.filter(({ fromWeek }) => fromWeek > change.fromWeek);
  const names = Object.keys(change.rules) as (keyof LeagueRules)[];
  return names.filter((name) => !later.some(({ rules }) => name in rules));
}

export function Settings({ league, onChange }: TabProps): JSX.Element {
  const current = { name: league.name, rules: league.rules };
  const [seen, setSeen] = useState(current);
  const [draft, setDraft] = useState(current);
  const [fromWeek, setFromWeek] = useState<number | undefined>(1);
  const span = fromWeek === 1 ? "for the whole season" : `from week ${fromWeek} on`;
  const [extended, setExtended] = useState<readonly number[]>([]);
  const isLater = (change: RuleChange): boolean => fromWeek !== undefined && change.fromWeek > fromWeek;
  const toExtend = league.ruleChanges.filter((change) => isLater(change) && extended.includes(change.fromWeek));
  const [deleting, setDeleting] = useState(false);
  const isDesk = useHouse().value?.role === "desk";
  async function save(): Promise<void> {
    // Only what was edited is sent, or an earlier change from some week on would spread to the whole season.
    const rules = rulesThatDiffer(seen.rules, draft.rules);
    for (const change of toExtend)
      for (const name of rulesStillInForce(league, change)) Object.assign(rules, { [name]: draft.rules[name] });
    const change = { name: draft.name, rules, fromWeek: fromWeek === 1 ? undefined : fromWeek };
    await api().leagues.change(league.id, change, unlessChanged(seen, current, league.etag));
    // The house tidies a name, so what it now has may not be quite what was typed.
    const saved = await api().leagues.get(league.id);
    const now = { name: saved.name, rules: saved.rules };
    setSeen(now);
    setDraft(now);
    setExtended([]);
    onChange();
  }
  return (
    <div class="card stack">
      <Form submit={draft === seen && toExtend.length === 0 ? "Saved" : `Save ${span}`} onSubmit={save}>
        <label>
          Name
          <input
            required
            value={draft.name}
            onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
          />
        </label>
        <RuleFields rules={draft.rules} onChange={(rules) => setDraft({ ...draft, rules })} />
        <WeekSelect label="What you change holds from" league={league} value={fromWeek} onChange={setFromWeek} />
        {league.ruleChanges.map((change) => (
          <div key={change.fromWeek} class="stack tight">
            <p class="muted">
              Changed from week {change.fromWeek} on: {Object.keys(change.rules).map(labelOf).join(", ")}.
            </p>
            {isLater(change) && rulesStillInForce(league, change).length > 0 && (
              <label>
                <input
                  type="checkbox"
                  checked={extended.includes(change.fromWeek)}
                  onChange={({ currentTarget: { checked } }) =>
                    setExtended(
                      checked ? [...extended, change.fromWeek] : extended.filter((week) => week !== change.fromWeek),
                    )
                  }
                />
                Extend back to week {fromWeek}: {rulesStillInForce(league, change).map(labelOf).join(", ")}
              </label>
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
        <Dialog title={`Delete ${league.name}?`} onClose={() => setDeleting(false)}>
          <Form
            submit="Delete it for good"
            danger
            onSubmit={() =>
              api()
                .leagues.delete(league.id)
                .then(() => location.assign("/leagues"))
            }
          >
            <p>
              Its schedule and typed scores are erased. The games bowled on the lanes are kept, and any in play go on as
              ordinary games.
            </p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
