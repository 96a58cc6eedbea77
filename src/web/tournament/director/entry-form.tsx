import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Client } from "../../../protocol/index.ts";
import { MAX_PINS } from "../../../tournament/limits.ts";
import { isSameName, type List, type ListKind, listsOf } from "../../../tournament/rules.ts";
import { BowlerLink } from "../../app/bowler-link.tsx";
import { counted } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { NameField } from "../../entry/name-field.tsx";
import { Select } from "../../ui/choices.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { averagesQuery, type Entry, type TournamentEvent } from "../queries.ts";
import type { TabProps } from "./tab.ts";

interface Bowler {
  readonly name: string;
  readonly average: number | null;
  readonly optsInto?: readonly ListKind[] | undefined;
}

interface Typed {
  readonly bowlers: readonly Bowler[];
  readonly name: string;
  readonly category: string | null;
  /** Undefined leaves it to the house. */
  readonly squad?: number | null | undefined;
}

/** Adds an entry and is ready for the next, or corrects one. */
export function EntryForm({
  tournament,
  event,
  entry,
  onDone,
}: TabProps & { entry?: Entry; onDone?(): void }): JSX.Element {
  const { id } = tournament;
  const { teamSize, divisions } = event.rules;
  const squads = tournament.squads.filter((squad) => squad.event === event.id && (entry || squad.stage === 1));
  const held = squads.findLast(({ lineup }) => entry && lineup.flat().includes(entry.id))?.id ?? null;
  const nobody = Array<Bowler>(teamSize).fill({ name: "", average: null });
  const before = entry?.bowlers.map(({ name, average, optsInto }) => ({ name, average, optsInto }));
  // The next entry starts with the category and the squad of the last.
  const [last, setLast] = useState<{ category: string | null; squad?: number | null | undefined }>({ category: null });
  const draft = useDraft<Typed>(
    entry && before
      ? {
          key: `entry ${entry.id}`,
          title: `The entry of ${entry.name}`,
          stored: { bowlers: before, name: entry.teamName ?? "", category: entry.category, squad: held },
          etag: tournament.etag,
        }
      : {
          key: `new entry of ${teamSize} in ${event.id}`,
          title: `A new entry in ${event.rules.name}`,
          blank: { bowlers: nobody, name: "", ...last },
        },
  );
  const { bowlers, name, category, squad } = draft.values;
  const fields = useRef<HTMLDivElement>(null);
  const lists = listsOf(tournament.rules);
  const named = [...divisions, ...lists.flatMap(({ rules }) => rules.divisions)].map((division) => division.category);
  const enteredIn = (events: readonly TournamentEvent[], name: string): Entry["bowlers"][number] | undefined =>
    events
      .flatMap(({ entries }) => entries.flatMap((own) => own.bowlers))
      .find((own) => isSameName(own.name, name.trim()));
  const twice = entry ? [] : bowlers.flatMap((bowler) => enteredIn([event], bowler.name) ?? []);
  const categories = [...new Set([null, ...named, entry?.category ?? null])];

  async function save(api: Client): Promise<void> {
    const given = { name: name.trim() || null, category, squad: entry ? draft.changes.squad : squad };
    if (entry) {
      // An empty average beside a new name leaves that bowler's own alone.
      const corrected = bowlers.map((bowler, row) =>
        bowler.average === null && bowler.name !== before?.[row]?.name ? { ...bowler, average: undefined } : bowler,
      );
      await api.tournaments.changeEntry(id, entry.id, draft.changes.bowlers ? { ...given, bowlers: corrected } : given);
    } else {
      await api.tournaments.addEntries(id, [{ event: event.id, bowlers, ...given }]);
      setLast({ category, squad });
    }
  }
  function onSaved(): void {
    onDone?.();
    fields.current?.querySelector("input")?.focus();
  }

  const replaced = entry?.bowlers.filter(({ name }) => bowlers.every((bowler) => bowler.name !== name));
  const usualSquad = squads.length === 1 ? (squads[0]?.id ?? null) : null;
  return (
    <Form
      submit={entry ? "Save" : twice.length > 0 ? "Add as a re-entry" : "Add the entry"}
      draft={draft}
      onSubmit={save}
      onSaved={onSaved}
    >
      <div ref={fields} class="stack">
        {teamSize > 1 && <TextField label="Team's name, if it has one" {...draft.field("name")} />}
        {bowlers.map((bowler, row) => (
          <BowlerFields
            key={row}
            id={id}
            label={teamSize > 1 ? `Bowler ${row + 1}` : "Bowler"}
            bowler={bowler}
            lists={lists.filter(({ rules }) => rules.optIn)}
            optedInto={enteredIn(tournament.events, bowler.name)?.optsInto ?? []}
            mayOptOut={entry !== undefined}
            onInput={(changed) => draft.change({ bowlers: bowlers.with(row, changed) })}
          />
        ))}
        {twice.map((bowler) => (
          <p key={bowler.id} class="caution">
            {bowler.name} is in {event.rules.name} already. A re-entry pays its own fee.
          </p>
        ))}
        {replaced?.map((bowler) => (
          <p key={bowler.id} class="caution">
            This puts a substitute in the place of {bowler.name}, who keeps any side pots. To correct a spelling
            instead, the desk renames <BowlerLink id={bowler.id} name={bowler.name} />.
          </p>
        ))}
        <div class="fields">
          {categories.length > 1 && (
            <Select
              label="Category"
              options={categories.map((own) => [own, own ?? "None"])}
              {...draft.field("category")}
            />
          )}
          {squads.length > 0 && (
            <Select<number | null>
              label="Squad"
              value={squad === undefined ? usualSquad : squad}
              options={[[null, "None yet"], ...squads.map((squad) => [squad.id, squad.name] as const)]}
              onChange={(squad) => draft.change({ squad })}
            />
          )}
        </div>
      </div>
    </Form>
  );
}

interface BowlerProps {
  readonly id: number;
  readonly label: string;
  readonly bowler: Bowler;
  /** Those that a bowler must opt into, and those that this one is in through any entry. */
  readonly lists: readonly List[];
  readonly optedInto: readonly ListKind[];
  readonly mayOptOut: boolean;
  onInput(bowler: Bowler): void;
}

function BowlerFields({ id, label, bowler, lists, optedInto, mayOptOut, onInput }: BowlerProps): JSX.Element {
  const { value } = useQuery(averagesQuery(id, bowler.name));
  const chosen = bowler.optsInto ?? optedInto;
  const known = value?.name === bowler.name ? value : undefined;
  return (
    <>
      <div class="fields">
        <NameField
          label={label}
          value={bowler.name}
          required
          onChange={(name) => onInput({ name, average: bowler.average })}
        />
        <NumberField
          label="Average"
          value={bowler.average}
          max={MAX_PINS}
          placeholder={String(known?.entered ?? "")}
          onChange={(average) => onInput({ ...bowler, average })}
        />
      </div>
      {known && known.averages.length > 0 && (
        <div class="actions small">
          {known.averages.map(({ leagueId, league, average, games }) => (
            <button key={leagueId} type="button" onClick={() => onInput({ ...bowler, average })}>
              {average} in {league}, {counted(games, "game")}
            </button>
          ))}
        </div>
      )}
      {lists.map(({ kind, name }) => (
        <Checkbox
          key={kind}
          label={`${label} enters ${name}`}
          value={chosen.includes(kind)}
          disabled={!mayOptOut && optedInto.includes(kind)}
          onChange={(isIn) =>
            onInput({ ...bowler, optsInto: isIn ? [...chosen, kind] : chosen.filter((own) => own !== kind) })
          }
        />
      ))}
    </>
  );
}
