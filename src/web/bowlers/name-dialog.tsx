import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bowler } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../protocol/limits.ts";
import { api } from "../app/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { NearBowler } from "./near-bowler.tsx";

/** Renames a bowler, or without one, registers a new one. */
export function NameDialog({ bowler, onClose }: { readonly bowler?: Bowler; onClose(): void }): JSX.Element {
  const [name, setName] = useState(bowler?.name ?? "");
  const [note, setNote] = useState(bowler?.note ?? "");

  async function save(): Promise<void> {
    if (bowler) await api().bowlers.rename(bowler.id, { name, note });
    else location.assign(`/bowlers/${(await api().bowlers.register({ name, note })).id}`);
    onClose();
  }

  return (
    <Dialog title={bowler ? `Rename ${bowler.name}` : "Register a bowler"} onClose={onClose}>
      <Form submit={bowler ? "Rename" : "Register"} onSubmit={save}>
        <label>
          Name
          <input
            required
            data-first
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {!bowler && <NearBowler name={name} />}
        <label>
          Note, if somebody else has this name
          <input
            value={note}
            placeholder="junior"
            maxLength={MAX_NOTE_LENGTH}
            onInput={(event) => setNote(event.currentTarget.value)}
          />
        </label>
      </Form>
    </Dialog>
  );
}
