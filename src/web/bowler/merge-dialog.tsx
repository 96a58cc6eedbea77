import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bowler, Client } from "../../protocol/index.ts";
import { fullNameOf } from "../../protocol/names.ts";
import { Finder } from "../bowlers/finder.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { Select } from "../ui/choices.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";

export function MergeDialog({ bowler, onClose }: { readonly bowler: Bowler; onClose(): void }): JSX.Element {
  const [other, setOther] = useState<Bowler>();
  return (
    <Dialog title={`Who else is ${fullNameOf(bowler)}?`} onClose={onClose}>
      {other ? <Choice pair={[bowler, other]} /> : <Finder pageSize={8} except={bowler.id} onPick={setOther} />}
    </Dialog>
  );
}

function Choice({ pair }: { readonly pair: readonly [Bowler, Bowler] }): JSX.Element {
  const [keptId, setKeptId] = useState(pair[0].id);
  const gone = pair[keptId === pair[0].id ? 1 : 0];
  async function merge(api: Client): Promise<void> {
    await api.bowlers.merge(gone.id, keptId);
    location.assign(`/bowlers/${keptId}`);
  }
  return (
    <Form submit="Merge them" onSubmit={merge}>
      <Select
        label="The name to keep"
        value={keptId}
        options={pair.map((bowler) => [bowler.id, fullNameOf(bowler)])}
        onChange={(id) => setKeptId(id)}
      />
      <p>
        The games and leagues of {fullNameOf(gone)} go to this name. In a league that has both, averages and handicaps
        are worked out again. If both have the same games, you are asked whether to count them once. You can undo this
        on the bowler's page.
      </p>
    </Form>
  );
}

/** The names that have been merged into a bowler's. */
export function MergedNames({ bowler, mayUndo }: { readonly bowler: Bowler; readonly mayUndo: boolean }): JSX.Element {
  return (
    <>
      {bowler.merged?.map(({ id, name }) => (
        <div key={id} class="actions small muted">
          Also has the games of {name}.
          {mayUndo && <ActionButton label="Undo the merge" onPress={(api) => api.bowlers.unmerge(id)} />}
        </div>
      ))}
    </>
  );
}
