import type { JSX } from "preact";
import type { Client, House } from "../../protocol/index.ts";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl } from "../app/session.ts";
import { Alerts } from "../desk/alerts.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { Overruled } from "./fields.tsx";
import type { KeyMakerProps } from "./tab.ts";

const SHUTTING_OUT =
  "Every television, tablet and phone will lose Pinfall at once. It can be turned on again only at the computer that runs it.";

export function OtherDevices({ house, settings: { otherDevices, overruled }, onNewKey }: KeyMakerProps): JSX.Element {
  async function letIn(api: Client): Promise<void> {
    const { newKey } = await api.settings.change({ otherDevices: true });
    if (newKey) onNewKey(newKey);
  }
  return (
    <>
      <Alerts />
      {otherDevices && <Address house={house} />}
      <section class="card stack">
        <h2>{otherDevices ? "Other devices are let in" : "Only this computer can use Pinfall"}</h2>
        <p>
          Televisions, tablets and phones on the same network {otherDevices ? "can" : "could"} show the scores. Changing
          anything takes a key.
        </p>
        <Overruled by={overruled.otherDevices} />
        {!overruled.otherDevices && (
          <div class="actions">
            {otherDevices ? (
              <ActionButton
                label="Shut other devices out"
                warning={SHUTTING_OUT}
                onPress={(api) => api.settings.change({ otherDevices: false })}
              />
            ) : (
              <ActionButton label="Let other devices in" primary onPress={letIn} />
            )}
          </div>
        )}
      </section>
    </>
  );
}

/** Where another device finds the house. It holds no key, so it may hang on the wall. */
export function Address({ house }: { readonly house: House }): JSX.Element {
  const url = sharedUrl(house, "");
  if (/^https?:\/\/(localhost|127\.|\[::1\])/.test(url))
    return <p class="banner demo">This computer is on no network. Connect it to your Wi-Fi, and reload this page.</p>;
  const others = house.addresses.filter((address) => address !== url);
  return (
    <section class="card address">
      <QrCode url={url} />
      <div class="stack">
        <h2>Open it on another device</h2>
        <p>Join the same Wi-Fi as this computer. Then point the camera at the code, or type this into a browser.</p>
        <p class="typed-address">{url}</p>
        <p class="muted">
          If nothing opens, let Pinfall through this computer's firewall
          {others.length > 0 && `, or try ${others.join(" or ")}`}.
        </p>
      </div>
    </section>
  );
}
