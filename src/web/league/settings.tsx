import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Form } from "../app/dialog.tsx";
import { api, useHouse } from "../app/session.ts";
import { RuleFields } from "./rule-fields.tsx";
import { type TabProps, unlessChanged } from "./tab.ts";

export function Settings({ league, onChange }: TabProps): JSX.Element {
  const current = { name: league.name, rules: league.rules };
  const [seen, setSeen] = useState(current);
  const [draft, setDraft] = useState(current);
  const [deleting, setDeleting] = useState(false);
  const isDesk = useHouse().value?.role === "desk";
  async function save(): Promise<void> {
    await api().leagues.change(league.id, draft, unlessChanged(seen, current, league.etag));
    // The house tidies a name, so what it now has may not be quite what was typed.
    const { name, rules } = await api().leagues.get(league.id);
    const saved = { name, rules };
    setSeen(saved);
    setDraft(saved);
    onChange();
  }
  return (
    <div class="card stack">
      <Form submit={draft === seen ? "Saved" : "Save for the whole season"} onSubmit={save}>
        <label>
          Name
          <input
            required
            value={draft.name}
            onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
          />
        </label>
        <RuleFields rules={draft.rules} onChange={(rules) => setDraft({ ...draft, rules })} />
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
