import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client, House } from "../../protocol/index.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { keysQuery } from "../data/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { TextField, TextToCopy } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Refusal } from "../ui/notice.tsx";
import { KeyToRevoke } from "./keys.tsx";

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
  const draft = useDraft({ key: "key", title: "A new key", blank: { holder: "" } });
  const [secret, setSecret] = useState<string>();
  async function issue({ keys }: Client): Promise<void> {
    const key = await keys.issueOfficial({ competition, label: draft.values.holder.trim() || undefined });
    setSecret(key.secret);
  }
  if (!secret) {
    return (
      <Form submit="Make a key" draft={draft} onSubmit={issue}>
        <p>Whoever has the key can run this {competition.kind} and correct its games, and can do nothing else.</p>
        <TextField label="Who it is for" first {...draft.field("holder")} />
      </Form>
    );
  }
  const url = sharedUrl(house, `${path}#key=${secret}`);
  return (
    <>
      <p>Scan this, or pass on the link. The key is shown only now.</p>
      <QrCode url={url} />
      <TextToCopy label="The link" text={url} />
      <TextToCopy label="The key alone, to sign in with" text={secret} />
    </>
  );
}

function KeysHeld({ competition: { kind, id } }: Props): JSX.Element {
  const keys = useQuery(keysQuery());
  const held = keys.value?.officials.filter(({ competition }) => competition.kind === kind && competition.id === id);
  return (
    <>
      {held?.map((key) => (
        <KeyToRevoke key={key.id} {...key} />
      ))}
      <Refusal error={keys.error} />
    </>
  );
}
