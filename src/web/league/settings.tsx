import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { League } from "../../protocol/index.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { api } from "../app/session.ts";
import { NameField } from "../entry/name-field.tsx";
import { NumberField } from "../entry/number-field.tsx";
import { RuleFields } from "./rule-fields.tsx";
import { type TabProps, unlessChanged } from "./tab.ts";
import { type Member, NOBODY, type TeamDraft, TeamFields, teamFrom } from "./team-fields.tsx";

const memberNamed = ({ bowlers }: League, name: string | null): Member => ({
  name: name ?? "",
  enteringAverage: bowlers.find((bowler) => bowler.name === name)?.enteringAverage ?? null,
});

function draftOf(league: League, team: number): TeamDraft {
  const { name = "", roster = [] } = league.teams[team - 1] ?? {};
  return { name, members: roster.map((member) => memberNamed(league, member)) };
}

const listed = ({ name, enteringAverage }: Member): JSX.Element => (
  <li>
    <span class="name">{name || "Vacant"}</span> <b>{enteringAverage}</b>
  </li>
);

export function Teams({ league, onChange }: TabProps): JSX.Element {
  const [editing, setEditing] = useState<number | "average">();
  const close = (): void => {
    setEditing(undefined);
    onChange();
  };
  const substitutes = league.bowlers.filter(({ name }) => !league.teams.some(({ roster }) => roster.includes(name)));
  return (
    <div class="teams small">
      {league.teams.map(({ name }, index) => (
        <section key={name} class="card stack">
          <h2>{name}</h2>
          <ul class="pairs">{draftOf(league, index + 1).members.map(listed)}</ul>
          <button type="button" aria-label={`Edit ${name}`} onClick={() => setEditing(index + 1)}>
            Edit the roster and entering averages
          </button>
        </section>
      ))}
      <section class="card stack">
        <h2>Substitutes</h2>
        <ul class="pairs">{substitutes.map(listed)}</ul>
        <button type="button" onClick={() => setEditing("average")}>
          Set an entering average
        </button>
      </section>
      {typeof editing === "number" && <TeamDialog league={league} team={editing} onClose={close} />}
      {editing === "average" && <AverageDialog league={league} onClose={close} />}
    </div>
  );
}

function TeamDialog({
  league,
  team,
  onClose,
}: {
  readonly league: League;
  readonly team: number;
  onClose(): void;
}): JSX.Element {
  const [seen] = useState(draftOf(league, team));
  const [draft, setDraft] = useState(seen);
  async function save(): Promise<void> {
    const { leagues } = api();
    await leagues.changeTeam(league.id, team, teamFrom(draft), unlessChanged(seen, draftOf(league, team), league.etag));
    // A new name does not take over the average that was in the field beside it.
    const changed = draft.members.filter(
      ({ name, enteringAverage }, slot) => name.trim() && enteringAverage !== seen.members[slot]?.enteringAverage,
    );
    for (const member of changed) await leagues.enterAverage(league.id, member);
    onClose();
  }
  return (
    <Dialog title={seen.name} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <TeamFields label="Team name" team={draft} onChange={setDraft} />
      </Form>
    </Dialog>
  );
}

function AverageDialog({ league, onClose }: { readonly league: League; onClose(): void }): JSX.Element {
  const [member, setMember] = useState(NOBODY);
  return (
    <Dialog title="Entering average" onClose={onClose}>
      <Form submit="Save" onSubmit={() => api().leagues.enterAverage(league.id, member).then(onClose)}>
        <div class="lineup-row">
          <NameField
            label="Bowler"
            value={member.name}
            first
            required
            onInput={(name) => setMember({ ...member, name })}
          />
          <NumberField
            label="Average"
            value={member.enteringAverage}
            max={450}
            onInput={(enteringAverage) => setMember({ ...member, enteringAverage })}
          />
        </div>
      </Form>
    </Dialog>
  );
}

export function Settings({ league, onChange }: TabProps): JSX.Element {
  const current = { name: league.name, rules: league.rules };
  const [seen, setSeen] = useState(current);
  const [draft, setDraft] = useState(current);
  const [deleting, setDeleting] = useState(false);
  async function save(): Promise<void> {
    await api().leagues.change(league.id, draft, unlessChanged(seen, current, league.etag));
    setSeen(draft);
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
      <button type="button" class="quiet" onClick={() => setDeleting(true)}>
        Delete the league
      </button>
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
            <p>Its schedule and typed scores are erased. The games bowled on the lanes are kept.</p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
