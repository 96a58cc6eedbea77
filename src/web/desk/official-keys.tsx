import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import { QrCode } from "../app/qr-code.tsx";
import { api, sharedUrl } from "../app/session.ts";
import { reread, useQuery } from "../data/cache.ts";
import { keysQuery, subjects } from "../data/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

interface Props {
  readonly house: House;
  readonly competition: Competition;
  /** The page that a key's link opens. */
  readonly path: string;
}

/** The desk's button for handing out a competition's own keys, and taking them back. */
export function OfficialKeys(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Keys
      </button>
      {isOpen && (
        <Dialog title={`This ${props.competition.kind}'s keys`} onClose={() => setOpen(false)}>
          <NewKey {...props} />
          <KeysHeld {...props} />
        </Dialog>
      )}
    </>
  );
}

function NewKey({ house, competition, path }: Props): JSX.Element {
  const [holder, setHolder] = useState("");
  const [secret, setSecret] = useState<string>();
  async function issue(): Promise<void> {
    const key = await api().keys.issueOfficial({ competition, label: holder.trim() || undefined });
    setSecret(key.secret);
    reread(subjects.keys);
  }
  if (!secret) {
    return (
      <Form submit="Make a key" onSubmit={issue}>
        <p>Whoever has the key can run this {competition.kind} and correct its games, and can do nothing else.</p>
        <label>
          Who it is for
          <input data-first value={holder} onInput={(event) => setHolder(event.currentTarget.value)} />
        </label>
      </Form>
    );
  }
  const url = sharedUrl(house, `${path}#key=${secret}`);
  return (
    <>
      <p>Scan this, or pass on the link. The key is shown only now.</p>
      <QrCode url={url} />
      <label>
        The link
        <input readOnly value={url} />
      </label>
      <label>
        The key alone, to sign in with
        <input readOnly value={secret} />
      </label>
    </>
  );
}

function KeysHeld({ competition: { kind, id } }: Props): JSX.Element {
  const keys = useQuery(keysQuery());
  const action = useMutation();
  const held = keys.value?.officials.filter(({ competition }) => competition.kind === kind && competition.id === id);
  async function revoke(keyId: number): Promise<void> {
    await api().keys.revoke(keyId);
    reread(subjects.keys);
  }
  return (
    <>
      {held?.map((key) => (
        <div key={key.id} class="lineup-row">
          <span>
            {key.label ?? `Key ${key.id}`}, from{" "}
            {new Date(key.issuedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
          </span>
          <button type="button" aria-label={`Revoke key ${key.id}`} onClick={() => action.run(() => revoke(key.id))}>
            Revoke
          </button>
        </div>
      ))}
      <Refusal error={action.error ?? keys.error} />
    </>
  );
}
