import type { JSX } from "preact";
import { momentName } from "../app/words.ts";
import { ActionButton } from "../ui/action-button.tsx";

interface Key {
  readonly id: number;
  readonly label: string | null;
  readonly issuedAt: string;
}

export function KeyToRevoke({ id, label, issuedAt }: Key): JSX.Element {
  return (
    <div class="lineup-row">
      <span>
        {label ?? `Key ${id}`}, from {momentName(issuedAt)}
      </span>
      <ActionButton label="Revoke" spoken={`Revoke key ${id}`} onPress={(api) => api.keys.revoke(id)} />
    </div>
  );
}
