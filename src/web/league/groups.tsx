import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { api } from "../app/session.ts";
import { Form } from "../ui/form.tsx";
import { teamWithId } from "./lookups.ts";
import type { TabProps } from "./tab.ts";

export function Groups({ league, onChange }: TabProps): JSX.Element {
  const { leagues } = api();
  const teams = league.teamIds.map((id, index) => ({
    id,
    name: teamWithId(league, id).name,
    label: league.divisions[index] ?? null,
  }));
  const bowlers = league.bowlers.map(({ id, name, category }) => ({ id, name, label: category }));
  return (
    <>
      <Labels
        title="Divisions"
        about="Each division has its own standings. Leave them empty for one table."
        members={teams}
        suggestions={[]}
        save={(changed) =>
          leagues
            .changeGroups(league.id, { divisions: changed.map(({ id, label }) => ({ team: id, division: label })) })
            .then(onChange)
        }
      />
      <Labels
        title="Categories"
        about="Each category has its own highs. Under Rules it can have its own handicap base."
        members={bowlers}
        suggestions={["Women", "Men", "Youth", ...league.rules.categoryBases.map(({ category }) => category)]}
        save={(changed) =>
          leagues
            .changeGroups(league.id, {
              categories: changed.map(({ name, label }) => ({ bowler: name, category: label })),
            })
            .then(onChange)
        }
      />
    </>
  );
}

interface Member {
  readonly id: number;
  readonly name: string;
  readonly label: string | null;
}

interface LabelsProps {
  readonly title: string;
  readonly about: string;
  readonly members: readonly Member[];
  readonly suggestions: readonly string[];
  save(changed: Member[]): Promise<void>;
}

/** Only the fields that were typed in are sent, so two people can work on one list. */
function Labels({ title, about, members, suggestions, save }: LabelsProps): JSX.Element {
  const [typed, setTyped] = useState<Readonly<Record<number, string>>>({});
  const list = useId();
  const labelOf = ({ id, label }: Member): string => typed[id] ?? label ?? "";
  const changed = members
    .filter(({ id }) => id in typed)
    .map((member) => ({ ...member, label: labelOf(member).trim() || null }));
  const known = new Set([...members.flatMap(({ label }) => label ?? []), ...suggestions]);
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p class="muted">{about}</p>
      <Form
        submit={changed.length > 0 ? `Save the ${title.toLowerCase()}` : "Saved"}
        onSubmit={() => changed.length > 0 && save(changed).then(() => setTyped({}))}
      >
        <div class="fields wide">
          {members.map((member) => (
            <label key={member.id}>
              {member.name}
              <input
                list={list}
                value={labelOf(member)}
                onInput={(event) => setTyped({ ...typed, [member.id]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <datalist id={list}>
          {[...known].map((label) => (
            <option key={label} value={label} />
          ))}
        </datalist>
      </Form>
    </section>
  );
}
