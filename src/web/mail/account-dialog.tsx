import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EMAIL } from "../../league/member-fields.ts";
import type { Client } from "../../protocol/index.ts";
import type { MailAccount } from "../../protocol/schemas/league/mail.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { NumberField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";

const USUAL_PORT = 587;

interface Props {
  readonly leagueId: number;
  readonly account: MailAccount | null;
  onClose(): void;
}

export function AccountDialog({ leagueId, account, onClose }: Props): JSX.Element {
  const [from, setFrom] = useState(account?.from ?? "");
  const [host, setHost] = useState(account?.host ?? "");
  const [port, setPort] = useState<number | null>(account?.port ?? USUAL_PORT);
  const [user, setUser] = useState(account?.user ?? "");
  const [password, setPassword] = useState("");
  const isPasswordKept = account?.user === user && account.host === host && account.port === port;
  function save(api: Client): Promise<unknown> {
    if (!EMAIL.test(from.trim())) throw new Error("Give your own address, such as ann@example.org.");
    return api.mail.setAccount(leagueId, {
      from: from.trim(),
      host: host.trim(),
      port: port ?? USUAL_PORT,
      user: user.trim() || (password ? from.trim() : null),
      ...(password && { password }),
    });
  }
  return (
    <FormDialog title="Your mail account" submit="Save the account" onSubmit={save} onClose={onClose}>
      <p class="muted">
        Your provider's help pages list these under SMTP, and many want an app password in place of your own. It stays
        on the computer that runs Pinfall, and is in no backup.
      </p>
      <div class="fields wide">
        <TextField label="Your address" first required value={from} onChange={setFrom} />
        <TextField label="SMTP server" required placeholder="smtp.example.org" value={host} onChange={setHost} />
        <NumberField label="Port" required min={1} value={port} onChange={setPort} />
        <TextField label="User name" placeholder="Your address" value={user} onChange={setUser} />
        <TextField
          label="Password"
          type="password"
          placeholder={isPasswordKept ? "Saved" : undefined}
          value={password}
          onChange={setPassword}
        />
      </div>
      {account && (
        <p class="actions small">
          <ActionButton
            label="Forget this account"
            onPress={(api) => api.mail.forgetAccount(leagueId)}
            onDone={onClose}
          />
        </p>
      )}
    </FormDialog>
  );
}
