import type { JSX } from "preact";
import type { Bowler, Client } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../protocol/limits.ts";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { NearBowler } from "./near-bowler.tsx";

/** Renames a bowler, or without one, registers a new one. */
export function NameDialog({ bowler, onClose }: { readonly bowler?: Bowler; onClose(): void }): JSX.Element {
  const draft = useDraft({
    key: "name",
    title: "A bowler's name",
    ...(bowler
      ? { stored: { name: bowler.name, note: bowler.note ?? "" }, etag: undefined }
      : { blank: { name: "", note: "" } }),
  });

  async function save({ bowlers }: Client): Promise<void> {
    if (bowler) await bowlers.rename(bowler.id, draft.values);
    else location.assign(`/bowlers/${(await bowlers.register(draft.values)).id}`);
  }

  return (
    <FormDialog
      title={bowler ? `Rename ${bowler.name}` : "Register a bowler"}
      submit={bowler ? "Rename" : "Register"}
      draft={draft}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" required first maxLength={MAX_NAME_LENGTH} {...draft.field("name")} />
      {!bowler && <NearBowler name={draft.values.name} />}
      <TextField
        label="Note, if somebody else has this name"
        placeholder="junior"
        maxLength={MAX_NOTE_LENGTH}
        {...draft.field("note")}
      />
    </FormDialog>
  );
}
