import type { JSX } from "preact";
import type { Client } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { Screen, Showing } from "../../protocol/schemas/screens.ts";
import { Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { keyOfShowing, nameOfShowing, showingsOf, type Tournaments } from "./showings.ts";

interface Props {
  /** The television to change, or the code of one to add, which is empty until it is typed. */
  readonly subject: Screen | string;
  readonly laneCount: number;
  readonly tournaments: Tournaments;
  onClose(): void;
}

export function TelevisionDialog({ subject, laneCount, tournaments, onClose }: Props): JSX.Element {
  const isNew = typeof subject === "string";
  const draft = useDraft<{ code: string; label: string; shows: string }>(
    isNew
      ? { key: `new television ${subject}`, title: "A new television", blank: { code: subject, label: "", shows: "" } }
      : {
          key: `television ${subject.id}`,
          title: "A television",
          stored: { code: subject.code, label: subject.label ?? "", shows: keyOfShowing(subject.shows) },
          etag: undefined,
        },
  );
  const showings = new Map<string, Showing>();
  for (const shows of [...showingsOf(laneCount, tournaments), ...(isNew ? [] : [subject.shows])])
    showings.set(keyOfShowing(shows), shows);

  function save(api: Client): Promise<Screen> {
    const shows = showings.get(draft.values.shows);
    if (!shows) throw new Error("Choose what it shows.");
    const label = draft.values.label.trim() || null;
    if (isNew) return api.screens.add({ code: draft.values.code, shows, label });
    return api.screens.change(subject.id, { label, ...(draft.changes.shows && { shows }) });
  }

  const options = Array.from(showings, ([key, shows]) => [key, nameOfShowing(shows, tournaments)] as const);
  const title = isNew ? "Add a television" : "Change a television";
  return (
    <FormDialog title={title} submit="Show it" draft={draft} onSubmit={save} onClose={onClose}>
      {isNew && (
        <TextField label="The code that it shows" required first autocapitalize="characters" {...draft.field("code")} />
      )}
      <Select label="What to show" options={[["", "Choose…"], ...options]} {...draft.field("shows")} />
      <TextField label="Where it hangs, if you like" maxLength={MAX_NAME_LENGTH} {...draft.field("label")} />
    </FormDialog>
  );
}
