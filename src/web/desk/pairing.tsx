import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import { QrCode } from "../app/qr-code.tsx";
import { api, sharedUrl } from "../app/session.ts";
import { reread, useQuery } from "../data/cache.ts";
import { keysQuery, subjects } from "../data/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

interface Props {
  readonly lane: number;
  readonly house: House;
  onClose(): void;
}

/** Shows the code that turns a tablet or a phone into a lane's console. */
export function Pairing({ lane, house, onClose }: Props): JSX.Element {
  const [secret, setSecret] = useState<string>();
  const keys = useQuery(keysQuery());
  const action = useMutation();
  const url = sharedUrl(house, `/lanes/${lane}${secret ? `#key=${secret}` : ""}`);
  async function issue(): Promise<void> {
    setSecret((await api().keys.issue({ lane })).secret);
    reread(subjects.keys);
  }
  async function revoke(id: number): Promise<void> {
    await api().keys.revoke(id);
    reread(subjects.keys);
  }
  return (
    <Dialog title={`Pair a device with lane ${lane}`} onClose={onClose}>
      {/^https?:\/\/(localhost|127\.)/.test(url) && (
        <p class="banner demo">
          Only this computer can reach the server. For other devices, start it with --host 0.0.0.0.
        </p>
      )}
      {secret || !house.keyRequired ? (
        <>
          <p>
            Scan this with the lane's tablet or phone.
            {secret && " Whoever has it can keep score on this lane, and it is shown only now."}
          </p>
          <QrCode url={url} />
          <label>
            Or open this link there
            <input readOnly value={url} />
          </label>
        </>
      ) : (
        <Form submit="Show a pairing code" onSubmit={issue}>
          <p>The device gets a key of its own, which keeps score on this lane and can do nothing else.</p>
        </Form>
      )}
      {keys.value?.keys
        .filter((key) => key.lane === lane)
        .map(({ id, label, issuedAt }) => (
          <div key={id} class="lineup-row">
            <span>
              {label ?? `Key ${id}`}, from{" "}
              {new Date(issuedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </span>
            <button type="button" aria-label={`Revoke key ${id}`} onClick={() => action.run(() => revoke(id))}>
              Revoke
            </button>
          </div>
        ))}
      <Refusal error={action.error ?? keys.error} />
    </Dialog>
  );
}
