import type { JSX } from "preact";
import type { Client } from "../../protocol/index.ts";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { TabProps } from "./tab.ts";

export function Groups({ league }: TabProps): JSX.Element {
  const teams = league.teams.map(({ id, name, division }) => ({ id, name, label: division }));
  const bowlers = league.bowlers.map(({ id, name, category }) => ({ id, name, label: category }));
  return (
    <>
      <Labels
        etag={league.etag}
        title="Divisions"
        about="Each division has its own standings. Leave them empty for one table."
        members={teams}
        suggestions={[]}
        save={(api, changed) =>
          api.leagues.changeGroups(league.id, {
            divisions: changed.map(({ id, label }) => ({ team: id, division: label })),
          })
        }
      />
      <Labels
        etag={league.etag}
        title="Categories"
        about="Each category has its own highs. Under Rules it can have its own handicap base."
        members={bowlers}
        suggestions={["Women", "Men", "Youth", ...league.rules.categoryBases.map(({ category }) => category)]}
        save={(api, changed) =>
          api.leagues.changeGroups(league.id, {
            categories: changed.map(({ name, label }) => ({ bowler: name, category: label })),
          })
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
  readonly etag: string;
  save(api: Client, changed: Member[]): Promise<unknown>;
}

/** Only the fields that were typed in are sent, so two people can work on one list. */
function Labels({ title, about, members, suggestions, etag, save }: LabelsProps): JSX.Element {
  const stored = Object.fromEntries(members.map(({ id, label }) => [id, label ?? ""]));
  const draft = useDraft({ key: title, title, stored, etag });
  const changed = members.flatMap((member) => {
    const typed = draft.changes[member.id];
    return typed === undefined ? [] : { ...member, label: typed.trim() || null };
  });
  const known = new Set([...members.flatMap(({ label }) => label ?? []), ...suggestions]);
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p class="muted">{about}</p>
      <Form
        submit={changed.length > 0 ? `Save the ${title.toLowerCase()}` : "Saved"}
        draft={draft}
        onSubmit={(api) => changed.length > 0 && save(api, changed)}
      >
        <div class="fields wide">
          {members.map((member) => (
            <TextField
              key={member.id}
              label={member.name}
              suggestions={[...known]}
              value={draft.values[member.id] ?? ""}
              onChange={(text) => draft.change({ [member.id]: text })}
            />
          ))}
        </div>
      </Form>
    </section>
  );
}
