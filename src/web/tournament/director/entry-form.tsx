import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_PINS } from "../../../tournament/limits.ts";
import { BowlerLink } from "../../app/bowler-link.tsx";
import { counted } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { NameField } from "../../entry/name-field.tsx";
import { NumberField } from "../../entry/number-field.tsx";
import { Form } from "../../ui/form.tsx";
import { averagesQuery, type Entry } from "../queries.ts";
import { ChoiceField, TextField } from "./fields.tsx";
import { direct, type TabProps } from "./tab.ts";

interface Bowler {
  readonly name: string;
  readonly average: number | null;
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
  const before = entry?.bowlers.map(({ name, average }) => ({ name, average }));
  const [bowlers, setBowlers] = useState<readonly Bowler[]>(before ?? nobody);
  const [name, setName] = useState(entry?.teamName ?? "");
  const [category, setCategory] = useState(entry?.category ?? null);
  const [chosenSquad, setSquad] = useState<number | null>();
  const [round, setRound] = useState(0);
  const fields = useRef<HTMLDivElement>(null);
  const named = [...divisions, ...(tournament.rules.allEvents?.divisions ?? [])].map((division) => division.category);
  const categories = [...new Set([null, ...named, entry?.category ?? null])];

  async function save(): Promise<void> {
    const given = { name: name.trim() || null, category, squad: chosenSquad };
    if (entry) {
      // An empty average beside a new name leaves that bowler's own alone.
      const corrected = bowlers.map((bowler, row) =>
        bowler.average === null && bowler.name !== before?.[row]?.name ? { name: bowler.name } : bowler,
      );
      const isSame = JSON.stringify(bowlers) === JSON.stringify(before);
      await direct(id, (calls) => calls.changeEntry(id, entry.id, isSame ? given : { ...given, bowlers: corrected }));
      return onDone?.();
    }
    await direct(id, (calls) => calls.addEntries(id, [{ event: event.id, bowlers, ...given }]));
    setBowlers(nobody);
    setName("");
    setRound(round + 1);
    fields.current?.querySelector("input")?.focus();
  }

  const replaced = entry?.bowlers.filter(({ name }) => bowlers.every((bowler) => bowler.name !== name));
  const usualSquad = entry ? held : squads.length === 1 ? (squads[0]?.id ?? null) : null;
  return (
    <Form submit={entry ? "Save" : "Add the entry"} onSubmit={save}>
      <div ref={fields} class="stack">
        {teamSize > 1 && <TextField label="Team's name, if it has one" value={name} onInput={setName} />}
        {bowlers.map((bowler, row) => (
          <BowlerFields
            key={row}
            id={id}
            label={teamSize > 1 ? `Bowler ${row + 1}` : "Bowler"}
            bowler={bowler}
            round={round}
            onInput={(changed) => setBowlers(bowlers.with(row, changed))}
          />
        ))}
        {replaced?.map((bowler) => (
          <p key={bowler.id} class="caution">
            This puts a substitute in the place of {bowler.name}, who keeps any side pots. To correct a spelling
            instead, the desk renames <BowlerLink id={bowler.id} name={bowler.name} />.
          </p>
        ))}
        <div class="fields">
          {categories.length > 1 && (
            <ChoiceField
              label="Category"
              value={category}
              choices={categories.map((own) => [own, own ?? "None"])}
              onInput={setCategory}
            />
          )}
          {squads.length > 0 && (
            <ChoiceField<number | null>
              label="Squad"
              value={chosenSquad === undefined ? usualSquad : chosenSquad}
              choices={[[null, "None yet"], ...squads.map((squad) => [squad.id, squad.name] as const)]}
              onInput={setSquad}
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
  /** Counts the entries made, since a number that has the focus is emptied only by making its field anew. */
  readonly round: number;
  onInput(bowler: Bowler): void;
}

function BowlerFields({ id, label, bowler, round, onInput }: BowlerProps): JSX.Element {
  const { value } = useQuery(averagesQuery(id, bowler.name));
  const known = value?.name === bowler.name ? value : undefined;
  return (
    <>
      <div class="fields">
        <NameField label={label} value={bowler.name} required onInput={(name) => onInput({ ...bowler, name })} />
        <NumberField
          key={round}
          label="Average"
          value={bowler.average}
          max={MAX_PINS}
          placeholder={String(known?.entered ?? "")}
          onInput={(average) => onInput({ ...bowler, average })}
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
    </>
  );
}
