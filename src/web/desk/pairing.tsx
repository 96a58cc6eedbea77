import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client, House } from "../../protocol/index.ts";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { keysQuery } from "../data/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { TextToCopy } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Refusal } from "../ui/notice.tsx";
import { KeyToRevoke } from "./keys.tsx";

interface Props {
  readonly lane: number;
  readonly house: House;
  onClose(): void;
}

/** Shows the code that turns a tablet or a phone into a lane's console. */
export function Pairing({ lane, house, onClose }: Props): JSX.Element {
  const [secret, setSecret] = useState<string>();
  const keys = useQuery(keysQuery());
  const url = sharedUrl(house, `/lanes/${lane}${secret ? `#key=${secret}` : ""}`);
  const issue = async (api: Client): Promise<void> => setSecret((await api.keys.issue({ lane })).secret);
  return (
    <Dialog title={`Pair a device with lane ${lane}`} onClose={onClose}>
      {/^https?:\/\/(localhost|127\.|\[::1\])/.test(url) && (
        <p class="banner demo">
          Only this computer can reach Pinfall. First <a href="/settings?tab=other-devices">let other devices in</a>.
        </p>
      )}
      {secret || !house.keyRequired ? (
        <>
          <p>
            Scan this with the lane's tablet or phone.
            {secret && " Whoever has it can keep score on this lane, and it is shown only now."}
          </p>
          <QrCode url={url} />
          <TextToCopy label="Or open this link there" text={url} />
          {secret && <TextToCopy label="Or give a lane's driver this key" text={secret} />}
        </>
      ) : (
        <Form submit="Show a pairing code" onSubmit={issue}>
          <p>The device gets a key of its own, which keeps score on this lane and can do nothing else.</p>
        </Form>
      )}
      {keys.value?.keys
        .filter((key) => key.lane === lane)
        .map((key) => (
          <KeyToRevoke key={key.id} {...key} />
        ))}
      <Refusal error={keys.error} />
    </Dialog>
  );
}
