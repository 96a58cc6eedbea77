import type { JSX } from "preact";
import type { Client, Game } from "../../protocol/index.ts";
import { dayName } from "../../reports/words.ts";
import { askToGoAhead } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { DateField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { NOT_YET } from "../ui/mutation.ts";

export function ChangeDate({ game, onClose }: { readonly game: Game; onClose(): void }): JSX.Element {
  const title = "The date of the game";
  // With no tag, since a ball that is bowled meanwhile changes the game's, and has no bearing on its date.
  const draft = useDraft({ key: `date ${game.id}`, title, stored: { date: game.date ?? "" }, etag: undefined });
  async function save(api: Client): Promise<unknown> {
    const { date } = draft.values;
    // By this device's clock, since the server's may be why the date is being corrected.
    const isAhead = new Date(`${date}T00:00`).getTime() > Date.now();
    if (isAhead && !(await askToGoAhead(`${dayName(date)} has not come yet.`))) return NOT_YET;
    return api.games.redate(game.id, date);
  }
  return (
    <FormDialog title={title} submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      <DateField label="Bowled on" first required {...draft.field("date")} />
    </FormDialog>
  );
}
