import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import type { BackupName, Holdings } from "../../protocol/schemas/backups.ts";
import { holdingsInWords } from "../../reports/holdings.ts";
import { momentName } from "../app/words.ts";
import { FileField } from "../ui/file-field.tsx";
import { FormDialog } from "../ui/form.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

/** A backup that has passed its check, and awaits the owner's word. */
export interface Offer {
  readonly backup: BackupName;
  readonly holds: Holdings;
}

export async function offerOf({ backups }: Client, { place, name }: BackupName): Promise<Offer> {
  return { backup: { place, name }, holds: await backups.preview({ place, name }) };
}

interface Props {
  onRestored(holds: Holdings): void;
}

export function RestoreDialog({
  offer: { backup, holds },
  onRestored,
  onClose,
}: Props & { readonly offer: Offer; onClose(): void }): JSX.Element {
  return (
    <FormDialog
      title="Restore this backup?"
      submit="Restore it"
      danger
      onSubmit={({ backups }) => backups.restore(backup, { confirm: true }).then(() => onRestored(holds))}
      onClose={onClose}
    >
      <p>
        It holds <strong>{holdingsInWords(holds)}</strong>.
        {holds.changedAt && ` Its last change was on ${momentName(holds.changedAt)}.`}
      </p>
      <p>
        It takes the place of everything in the house, also on the lanes. What the house holds now is kept as another
        backup, so you can go back. You stay signed in.
      </p>
      <p class="muted">
        If you have added staff or paired a device here, those stay as they are, and the backup's do not come back.
      </p>
    </FormDialog>
  );
}

export function RestoreFromFile({ onRestored }: Props): JSX.Element {
  const [offer, setOffer] = useState<Offer>();
  const upload = useMutation();
  function send(file: File | undefined): void {
    upload.clearError();
    if (file) upload.run(async (api) => setOffer(await offerOf(api, await api.backups.upload(file))));
  }
  return (
    <div class="stack">
      <FileField label="Restore a backup from a file" onChange={send} />
      {upload.busy && <p role="status">Checking the file…</p>}
      <Refusal error={upload.error} />
      {offer && <RestoreDialog offer={offer} onRestored={onRestored} onClose={() => setOffer(undefined)} />}
    </div>
  );
}

export function Restored({ holds }: { readonly holds: Holdings }): JSX.Element {
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), [holds]);
  return (
    <p ref={notice} class="card" role="status">
      The backup is restored. The house now holds {holdingsInWords(holds)}. <a href="/">Go to the house</a>
    </p>
  );
}
