import type { JSX } from "preact";
import { FormDialog } from "../ui/form.tsx";

interface Props {
  readonly id: number;
  readonly name: string;
  onClose(): void;
}

export function DeleteDialog({ id, name, onClose }: Props): JSX.Element {
  return (
    <FormDialog
      title={`Delete ${name}?`}
      onClose={onClose}
      submit="Delete the bowler"
      danger
      onSubmit={(api) => api.bowlers.delete(id).then(() => location.assign("/bowlers"))}
    >
      <p>Only the name is lost. A bowler who has a game, or whom a league or a tournament names, cannot be deleted.</p>
    </FormDialog>
  );
}
