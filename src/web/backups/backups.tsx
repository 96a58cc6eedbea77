import "./backups.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Backup, Holdings } from "../../protocol/schemas/backups.ts";
import { download } from "../app/download.ts";
import { api } from "../app/session.ts";
import { joined, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { Alerts } from "../desk/alerts.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { Loading } from "../ui/notice.tsx";
import { ageOf } from "./age.ts";
import { type Offer, offerOf, RestoreDialog, Restored, RestoreFromFile } from "./restore.tsx";
import { SecondFolder } from "./second-folder.tsx";

const KINDS: Readonly<Record<Backup["kind"], string>> = {
  daily: "Daily backup",
  saved: "Made by hand",
  uploaded: "Uploaded file",
  replaced: "From before a restore",
  upgraded: "From before an upgrade",
};

export function Backups(): JSX.Element {
  const { value, error } = useQuery({ key: ["backups"], read: () => api().backups.list() });
  const [offer, setOffer] = useState<Offer>();
  const [restored, setRestored] = useState<Holdings>();
  if (!value) return <Loading error={error} />;
  return (
    <div class="backups stack">
      <Alerts />
      {restored && <Restored holds={restored} />}
      <section class="card stack">
        <h2>Kept backups</h2>
        <p>
          Pinfall makes one each day on which something has changed, in <code>{value.folder}</code>
        </p>
        <div class="actions">
          <ActionButton label="Back up now" primary onPress={({ backups }) => backups.save()} />
          <ActionButton label="Download a backup" onPress={() => download("/backup")} />
        </div>
        {value.backups.length === 0 && <p>There are none yet.</p>}
        <ul>
          {value.backups.map((backup) => (
            <Row key={backup.place + backup.name} backup={backup} onOffer={setOffer} />
          ))}
        </ul>
      </section>
      <SecondFolder {...value} />
      <section class="card">
        <RestoreFromFile onRestored={setRestored} />
      </section>
      {offer && <RestoreDialog offer={offer} onRestored={setRestored} onClose={() => setOffer(undefined)} />}
    </div>
  );
}

function Row({ backup, onOffer }: { readonly backup: Backup; onOffer(offer: Offer): void }): JSX.Element {
  const { kind, place, madeAt } = backup;
  const description = joined(KINDS[kind], momentName(madeAt), place === "second" && "In the second folder");
  return (
    <li>
      <div>
        <strong>{ageOf(madeAt, Date.now())}</strong>
        <p class="muted">{description}</p>
      </div>
      <ActionButton
        label="Restore…"
        spoken={`Restore… ${description}`}
        onPress={(api) => offerOf(api, backup).then(onOffer)}
      />
    </li>
  );
}
