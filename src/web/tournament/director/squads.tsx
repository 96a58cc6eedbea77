import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NumberField } from "../../entry/number-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { useMutation } from "../../ui/mutation.ts";
import { Notice, Refusal } from "../../ui/notice.tsx";
import { entryNames, type Squad } from "../queries.ts";
import { pairName, squadTitle } from "../tables.ts";
import { ChoiceField, Do, TextField } from "./fields.tsx";
import { direct, type TabProps } from "./tab.ts";

const BOWLERS_A_PAIR = 8;

export function Squads(props: TabProps): JSX.Element {
  const { tournament, event, result } = props;
  const [editing, setEditing] = useState<Squad | "new">();
  const squads = tournament.squads.filter((squad) => squad.event === event.id);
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
      <div class="cards">
        {squads.map((squad) => (
          <SquadCard
            key={squad.id}
            {...props}
            squad={squad}
            waiting={waitingIn(squad.stage)}
            onEdit={() => setEditing(squad)}
          />
        ))}
      </div>
      {editing && (
        <SquadDialog
          {...props}
          squad={editing === "new" ? undefined : editing}
          waiting={waitingIn(1)}
          onClose={() => setEditing(undefined)}
        />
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
    moving.run(() => direct(id, (calls) => calls.changeSquad(id, squad.id, { lineup }, { ifMatch: tournament.etag })));
  }
  return (
    <section class="card stack">
      <h2>{squadTitle(tournament, squad)}</h2>
      {onLanes.length > 0 && (
        <p class="muted">On the lanes: game {[...new Set(onLanes.map(({ number }) => number))].sort().join(" and ")}</p>
      )}
      <div class="actions">
        <Do
          label={onLanes.length > 0 ? "Start the next games" : "Open the lanes"}
          primary={hasGamesLeft}
          onPress={(client) => direct(id, (calls) => calls.openSquad(id, squad.id), client)}
        />
        <button type="button" aria-label={`Edit ${squad.name}`} onClick={onEdit}>
          Edit
        </button>
        {waiting > 0 && (
          <Do label="Fill up" onPress={() => direct(id, (calls) => calls.changeSquad(id, squad.id, { fill: true }))} />
        )}
      </div>
      <Refusal error={moving.error} />
      <ul class="rows small">
        {squad.lineup.flatMap((group, pair) =>
          group.map((entry) => (
            <li key={entry}>
              <span>{names.get(entry)}</span>
              <select
                aria-label={`Starting lanes of ${names.get(entry)}`}
                value={pair}
                onChange={(event) => move(entry, Number(event.currentTarget.value))}
              >
                {pairs.map((lanes, index) => (
                  <option key={lanes} value={index}>
                    Lanes {lanes}
                  </option>
                ))}
                <option value={-1}>Out of the squad</option>
              </select>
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
  const [stage, setStage] = useState(stages.find(([number]) => !event.stages[number - 1]?.closed)?.[0] ?? 1);
  const [form, setForm] = useState({
    name: squad?.name ?? `Squad ${tournament.lastIds.squad + 1}`,
    date: squad?.date ?? tournament.date,
    time: squad?.time ?? null,
    firstLane: squad?.firstLane ?? 1,
    pairs: squad?.lineup.length ?? Math.max(1, Math.ceil((waiting * event.rules.teamSize) / BOWLERS_A_PAIR)),
    move: squad?.move ?? 0,
  });
  const set = (change: Partial<typeof form>): void => setForm({ ...form, ...change });
  const save = (): Promise<void> =>
    direct(id, (calls) =>
      squad ? calls.changeSquad(id, squad.id, form) : calls.addSquad(id, { ...form, event: event.id, stage }),
    ).then(onClose);
  return (
    <Dialog title={squad?.name ?? "New squad"} onClose={onClose}>
      <Form submit={squad ? "Save" : "Add the squad"} onSubmit={save}>
        <div class="fields">
          <TextField label="Name" value={form.name} required onInput={(name) => set({ name })} />
          <TextField label="Date" type="date" value={form.date} required onInput={(date) => set({ date })} />
          <TextField label="Time" type="time" value={form.time ?? ""} onInput={(time) => set({ time: time || null })} />
          <NumberField
            label="First lane"
            value={form.firstLane}
            min={1}
            required
            onInput={(lane) => set({ firstLane: lane ?? 1 })}
          />
          <NumberField
            label="Pairs of lanes"
            value={form.pairs}
            min={1}
            required
            onInput={(pairs) => set({ pairs: pairs ?? 1 })}
          />
          <NumberField
            label="Pairs to move right after a game"
            value={form.move}
            min={-99}
            onInput={(move) => set({ move: move ?? 0 })}
          />
          {!squad && stages.length > 1 && (
            <ChoiceField label="Stage" value={stage} choices={stages} onInput={setStage} />
          )}
        </div>
        {!squad && <p class="muted">It takes the entries that have no squad, spread evenly over its pairs.</p>}
      </Form>
      {squad && (
        <Do
          label="Remove the squad"
          onPress={() => direct(id, (calls) => calls.removeSquad(id, squad.id)).then(onClose)}
        />
      )}
    </Dialog>
  );
}
