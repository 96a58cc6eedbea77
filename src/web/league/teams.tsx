import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { League } from "../../protocol/index.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { api } from "../app/session.ts";
import { dayName, joined } from "../app/words.ts";
import { NameField } from "../entry/name-field.tsx";
import { NumberField } from "../entry/number-field.tsx";
import { teamWithId } from "./lookups.ts";
import { type TabProps, unlessChanged } from "./tab.ts";
import { type Member, NOBODY, type TeamDraft, TeamFields, teamFrom } from "./team-fields.tsx";

const memberNamed = ({ bowlers }: League, name: string | null): Member => ({
  name: name ?? "",
  enteringAverage: bowlers.find((bowler) => bowler.name === name)?.enteringAverage ?? null,
});

function draftOf(league: League, team: number): TeamDraft {
  const { name, roster } = teamWithId(league, team);
  return { name, members: roster.map((member) => memberNamed(league, member)) };
}

/** A new name brings its own average, and does not take over the one that the league has for the old name. */
function withOwnAverages(league: League, before: TeamDraft, after: TeamDraft): TeamDraft {
  const members = after.members.map((member, slot) => {
    const old = before.members[slot];
    const isRenamed = old !== undefined && old.name !== member.name;
    return isRenamed && !hasNewAverage(league, old) ? memberNamed(league, member.name) : member;
  });
  return { ...after, members };
}

const hasNewAverage = (league: League, { name, enteringAverage }: Member): boolean =>
  enteringAverage !== memberNamed(league, name).enteringAverage;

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
      {league.teamIds.map((id) => {
        const { name, members } = draftOf(league, id);
        return (
          <section key={id} class="card stack">
            <h2>{name}</h2>
            <ul class="pairs">{members.map(listed)}</ul>
            <button type="button" aria-label={`Edit ${name}`} onClick={() => setEditing(id)}>
              Edit the roster and entering averages
            </button>
          </section>
        );
      })}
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

interface TeamProps {
  readonly league: League;
  readonly team: number;
  onClose(): void;
}

function TeamDialog({ league, team, onClose }: TeamProps): JSX.Element {
  // Only what differs from the league as it was when the dialog opened is the secretary's own change.
  const [opened] = useState(league);
  const seen = draftOf(opened, team);
  const [draft, setDraft] = useState(seen);
  const [chosenWeek, setChosenWeek] = useState<number>();
  const firstUnbegun = league.rostersChangeFrom[league.teamIds.indexOf(team)] ?? undefined;
  const isNewRoster = JSON.stringify(teamFrom(draft).roster) !== JSON.stringify(teamFrom(seen).roster);

  async function save(): Promise<void> {
    const { leagues } = api();
    // Without a week, a new name alone leaves every week's roster as it is.
    const change = { ...teamFrom(draft), fromWeek: chosenWeek ?? (isNewRoster ? firstUnbegun : undefined) };
    await leagues.changeTeam(league.id, team, change, unlessChanged(seen, draftOf(league, team), league.etag));
    const changed = draft.members.filter((member) => member.name.trim() && hasNewAverage(opened, member));
    for (const member of changed) await leagues.enterAverage(league.id, member);
    onClose();
  }
  return (
    <Dialog title={seen.name} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <TeamFields
          label="Team name"
          team={draft}
          onChange={(next) => setDraft(withOwnAverages(opened, draft, next))}
        />
        <label>
          This roster holds from
          <select
            value={chosenWeek ?? firstUnbegun ?? ""}
            onChange={(event) => setChosenWeek(Number(event.currentTarget.value) || undefined)}
          >
            {league.weeks.map(({ id, week, date, begun }) => (
              <option key={id} value={week}>
                {joined(`Week ${week}`, date && dayName(date), begun && "begun")}
              </option>
            ))}
            {firstUnbegun === undefined && <option value="">After the last week</option>}
          </select>
        </label>
        <p class="muted">
          Earlier weeks keep their roster, and games already bowled keep their bowlers. The name and the entering
          averages hold for the whole season.
        </p>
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
