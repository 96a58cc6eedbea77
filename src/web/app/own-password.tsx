import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../../protocol/limits.ts";
import { TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { changeOwnPassword } from "./session.ts";

export function checkNewPassword(password: string): void {
  if ([...password].length < MIN_PASSWORD_LENGTH)
    throw new Error(`A password has at least ${MIN_PASSWORD_LENGTH} characters.`);
}

/** Lets one of the staff choose a password that the owner has never seen. */
export function OwnPassword({ name }: { readonly name: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Change password
      </button>
      {isOpen && <PasswordDialog name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

function PasswordDialog({ name, onClose }: { readonly name: string; onClose(): void }): JSX.Element {
  const [password, setPassword] = useState("");
  const [newPassword, setNewPassword] = useState("");
  function save(): Promise<void> {
    checkNewPassword(newPassword);
    return changeOwnPassword(name, password, newPassword);
  }
  const secret = { type: "password", required: true, maxLength: MAX_PASSWORD_LENGTH } as const;
  return (
    <FormDialog title="Change your password" submit="Save" onSubmit={save} onClose={onClose}>
      <TextField
        label="Present password"
        autocomplete="current-password"
        first
        {...secret}
        value={password}
        onChange={setPassword}
      />
      <TextField
        label="New password"
        autocomplete="new-password"
        {...secret}
        value={newPassword}
        onChange={setNewPassword}
      />
      <p class="muted">It needs at least {MIN_PASSWORD_LENGTH} characters. Your other devices are signed out.</p>
    </FormDialog>
  );
}
