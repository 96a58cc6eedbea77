import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pairName, squadTitle } from "../../../reports/tournament-day.ts";
import { LaneTimeFields } from "../../app/lane-time.tsx";
import { WithLanes } from "../../app/with-lanes.tsx";
import { ActionButton } from "../../ui/action-button.tsx";
import { Select } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/draft.ts";
import { DateField, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { Work } from "../../ui/mutation.ts";
import { useMutation } from "../../ui/mutation.ts";
import { Notice, Refusal } from "../../ui/notice.tsx";
import { entryNames, type Squad } from "../queries.ts";
import type { TabProps } from "./tab.ts";

const BOWLERS_A_PAIR = 8;

export function Squads(props: TabProps): JSX.Element {
  const { tournament, event, result } = props;
  const [editing, setEditing] = useState<number | "new">();
  const squads = tournament.squads.filter((squad) => squad.event === event.id);
  const edited = squads.find(({ id }) => id === editing);
  if (event.rules.stages.every(({ kind }) => kind !== "qualifying"))
    return <Notice text={`${event.rules.name} has only matches. Put them on the lanes under Scores.`} />;

  function waitingIn(stage: number): number {
    const seated = new Set(squads.filter((squad) => squad.stage === stage).flatMap(({ lineup }) => lineup.flat()));
    const rows = result.stages[stage - 1]?.standings ?? [];
    return rows.filter(({ id, withdrawn, scratch }) => !seated.has(id) && !withdrawn && scratch === 0).length;
  }
  return (
    <>
      <div class="actions">
        <button type="button" class={squads.length === 0 ? "primary" : undefined} onClick={() => setEditing("new")}>
          New squad
        </button>
        {squads.length > 0 && (
          <a class="button" href={`/tournaments/${tournament.id}?show=lanes`}>
            Lane sheets
          </a>
        )}
        {waitingIn(1) > 0 && <span class="muted">Entries without a squad: {waitingIn(1)}</span>}
      </div>
      {squads.length === 0 && (
        <p class="muted">
          A squad is a group of entries that start together, on a row of lanes. You need one to print lane sheets, sell
          side pots or score on the lanes, but not to type in scores.
        </p>
      )}
      <div class="cards">
        {squads.map((squad) => (
          <SquadCard
            key={squad.id}
            {...props}
            squad={squad}
            waiting={waitingIn(squad.stage)}
            onEdit={() => setEditing(squad.id)}
          />
        ))}
      </div>
      {(edited || editing === "new") && (
        <SquadDialog {...props} squad={edited} waiting={waitingIn(1)} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

type CardProps = TabProps & { readonly squad: Squad; readonly waiting: number; onEdit(): void };

function SquadCard({ tournament, standings, result, squad, waiting, onEdit }: CardProps): JSX.Element {
  const { id } = tournament;
  const names = entryNames(tournament);
  const moving = useMutation();
  const onLanes = standings.onLanes.filter((game) => game.squad === squad.id);
  const members = new Set(squad.lineup.flat());
  const rows = result.stages[squad.stage - 1]?.standings.filter((row) => members.has(row.id)) ?? [];
  const hasGamesLeft = rows.some(({ games, withdrawn }) => !withdrawn && games.includes(null));
  const pairs = squad.lineup.map((_, pair) => pairName(squad.firstLane + 2 * pair));
  function move(entry: number, to: number): void {
    const lineup = squad.lineup.map((group, pair) => [
      ...group.filter((own) => own !== entry),
      ...(pair === to ? [entry] : []),
    ]);
    moving.run((api) => api.tournaments.changeSquad(id, squad.id, { lineup }, { ifMatch: tournament.etag }));
  }
  return (
    <section class="card stack">
      <h2>{squadTitle(tournament, squad)}</h2>
      {onLanes.length > 0 && (
        <p class="muted">On the lanes: game {[...new Set(onLanes.map(({ number }) => number))].sort().join(" and ")}</p>
      )}
      <div class="actions">
        <WithLanes>
          <ActionButton
            label={onLanes.length > 0 ? "Start the next games" : "Open the lanes"}
            primary={hasGamesLeft}
            onPress={(api) => api.tournaments.openSquad(id, squad.id)}
          />
        </WithLanes>
        <button type="button" aria-label={`Edit ${squad.name}`} onClick={onEdit}>
          Edit
        </button>
        {waiting > 0 && (
          <ActionButton label="Fill up" onPress={(api) => api.tournaments.changeSquad(id, squad.id, { fill: true })} />
        )}
      </div>
      <Refusal error={moving.error} />
      <ul class="rows small">
        {squad.lineup.flatMap((group, pair) =>
          group.map((entry) => (
            <li key={entry}>
              <span>{names.get(entry)}</span>
              <Select
                label={`Starting lanes of ${names.get(entry)}`}
                hideLabel
                value={pair}
                options={[
                  ...pairs.map((lanes, index) => [index, `Lanes ${lanes}`] as const),
                  [-1, "Out of the squad"] as const,
                ]}
                onChange={(chosen) => move(entry, chosen)}
              />
            </li>
          )),
        )}
      </ul>
    </section>
  );
}

type DialogProps = TabProps & { readonly squad: Squad | undefined; readonly waiting: number; onClose(): void };

function SquadDialog({ tournament, event, squad, waiting, onClose }: DialogProps): JSX.Element {
  const { id } = tournament;
  const stages = event.rules.stages.flatMap(({ kind, name }, index) =>
    kind === "qualifying" ? [[index + 1, name] as const] : [],
  );
  const first = {
    stage: squad?.stage ?? stages.find(([number]) => !event.stages[number - 1]?.closed)?.[0] ?? 1,
    name: squad?.name ?? `Squad ${tournament.lastIds.squad + 1}`,
    date: squad?.date ?? tournament.date,
    time: squad?.time ?? null,
    minutes: squad?.minutes ?? null,
    firstLane: squad?.firstLane ?? 1,
    pairs: squad?.lineup.length ?? Math.max(1, Math.ceil((waiting * event.rules.teamSize) / BOWLERS_A_PAIR)),
    move: squad?.move ?? 0,
  };
  const draft = useDraft(
    squad
      ? { key: `squad ${squad.id}`, title: squad.name, stored: first, etag: tournament.etag }
      : { key: `new squad of ${event.id}`, title: "A new squad", blank: first },
  );
  const { stage, ...form } = draft.values;
  const set = draft.change;
  const save: Work = ({ tournaments }) =>
    squad ? tournaments.changeSquad(id, squad.id, form) : tournaments.addSquad(id, { ...form, event: event.id, stage });
  return (
    <Dialog title={squad?.name ?? "New squad"} onClose={onClose}>
      <Form submit={squad ? "Save" : "Add the squad"} draft={draft} onSubmit={save} onSaved={onClose}>
        <div class="fields">
          <TextField label="Name" required {...draft.field("name")} />
          <DateField label="Date" required {...draft.field("date")} />
          <LaneTimeFields time={form.time} minutes={form.minutes} onChange={set} />
          <NumberField
            label="First lane"
            value={form.firstLane}
            min={1}
            required
            onChange={(lane) => set({ firstLane: lane ?? 1 })}
          />
          <NumberField
            label="Pairs of lanes"
            value={form.pairs}
            min={1}
            required
            onChange={(pairs) => set({ pairs: pairs ?? 1 })}
          />
          <NumberField
            label="Pairs to move right after a game"
            value={form.move}
            min={-99}
            onChange={(move) => set({ move: move ?? 0 })}
          />
          {!squad && stages.length > 1 && <Select label="Stage" options={stages} {...draft.field("stage")} />}
        </div>
        {!squad && <p class="muted">It takes the entries that have no squad, spread evenly over its pairs.</p>}
      </Form>
      {squad && (
        <ActionButton
          label="Remove the squad"
          onPress={(api) => api.tournaments.removeSquad(id, squad.id)}
          onDone={onClose}
        />
      )}
    </Dialog>
  );
}
