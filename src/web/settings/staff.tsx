import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../../protocol/limits.ts";
import type { StaffMember } from "../../protocol/schemas/staff.ts";
import { checkNewPassword } from "../app/own-password.tsx";
import { api, makeOwnersKey } from "../app/session.ts";
import { momentName } from "../app/words.ts";
import { rereadAll, useQuery } from "../data/cache.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";
import type { KeyMakerProps } from "./tab.ts";

export function StaffTab({ house, onNewKey }: KeyMakerProps): JSX.Element {
  const { value, error } = useQuery({ key: ["staff"], read: () => api().staff.list() });
  const [subject, setSubject] = useState<StaffMember | "new">();
  return (
    <>
      <section class="card stack">
        <h2>Staff</h2>
        <p>
          Staff sign in with their own name and password, and history says who did what. They run the lanes and correct
          scores. They cannot change settings or keys, read a league's money, erase, back up or export.
        </p>
        {!house.keyRequired && !house.hasStaff && (
          <p>Adding the first also makes your own key. From then on every change needs a sign-in.</p>
        )}
        <div class="actions">
          <button type="button" class="primary" onClick={() => setSubject("new")}>
            Add somebody
          </button>
        </div>
        {!value && <Loading error={error} />}
        <ul class="devices">
          {value?.staff.map((member) => (
            <Member key={member.id} {...member} onChange={() => setSubject(member)} />
          ))}
        </ul>
      </section>
      {(house.keyRequired || house.hasStaff) && <OwnersKey hasOne={house.keyRequired} onNewKey={onNewKey} />}
      {subject && (
        <StaffDialog
          member={subject === "new" ? undefined : subject}
          onNewKey={onNewKey}
          onClose={() => setSubject(undefined)}
        />
      )}
    </>
  );
}

const REPLACING =
  "The old key stops working at once, and your other devices are signed out. Staff, lanes and officials stay signed in.";

function OwnersKey({ hasOne, onNewKey }: { readonly hasOne: boolean; onNewKey(key: string): void }): JSX.Element {
  async function make(): Promise<void> {
    onNewKey(await makeOwnersKey());
    await rereadAll();
    scrollTo(0, 0);
  }
  return (
    <section class="card stack">
      <h2>Your own key</h2>
      <p>
        {hasOne
          ? "If you did not keep it, or somebody else has seen it, make a new one."
          : "This house has none, so nobody is asked to sign in, and whoever uses this computer can do everything."}
      </p>
      <div class="actions">
        <ActionButton label="Make a new key" {...(hasOne && { warning: REPLACING })} onPress={make} />
      </div>
    </section>
  );
}

function Member({ id, name, addedAt, onChange }: StaffMember & { onChange(): void }): JSX.Element {
  return (
    <li>
      <p class="name">
        <strong>{name}</strong> <span class="muted">Added {momentName(addedAt)}</span>
      </p>
      <div class="actions small">
        <button type="button" aria-label={`Change ${name}`} onClick={onChange}>
          Change
        </button>
        <ActionButton
          label="Remove"
          spoken={`Remove ${name}`}
          warning={`${name} is signed out everywhere at once. History keeps the name.`}
          onPress={(api) => api.staff.remove(id)}
        />
      </div>
    </li>
  );
}

interface DialogProps {
  readonly member: StaffMember | undefined;
  onNewKey(key: string): void;
  onClose(): void;
}

/** It has no draft, since a draft would keep the password in the browser's storage. */
function StaffDialog({ member, onNewKey, onClose }: DialogProps): JSX.Element {
  const [name, setName] = useState(member?.name ?? "");
  const [password, setPassword] = useState("");
  async function save({ staff }: Client): Promise<void> {
    if (password) checkNewPassword(password);
    const { newKey } = member
      ? await staff.change(member.id, { name, password: password || undefined })
      : await staff.add({ name, password });
    if (newKey) onNewKey(newKey);
  }
  return (
    <FormDialog
      title={member ? `Change ${member.name}` : "Add somebody to the staff"}
      submit="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Name"
        required
        first
        autocomplete="off"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <TextField
        label={member ? "A new password, if they need one" : "Password"}
        type="password"
        autocomplete="new-password"
        required={!member}
        maxLength={MAX_PASSWORD_LENGTH}
        value={password}
        onChange={setPassword}
      />
      <p class="muted">
        Let them type it, with at least {MIN_PASSWORD_LENGTH} characters.
        {member && " A new one signs them out everywhere."}
      </p>
    </FormDialog>
  );
}
