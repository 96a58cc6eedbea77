import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { useDraft } from "../ui/draft.ts";
import { DateField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";

export function ChangeDate({ game, onClose }: { readonly game: Game; onClose(): void }): JSX.Element {
  const title = `The date of game ${game.id}`;
  // With no tag, since a ball that is bowled meanwhile changes the game's, and has no bearing on its date.
  const draft = useDraft({ key: `date ${game.id}`, title, stored: { date: game.date ?? "" }, etag: undefined });
  return (
    <FormDialog
      title={title}
      submit="Save"
      draft={draft}
      onSubmit={(api) => api.games.redate(game.id, draft.values.date)}
      onClose={onClose}
    >
      <DateField label="Bowled on" first required {...draft.field("date")} />
    </FormDialog>
  );
}
