import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Screen, Screens } from "../../protocol/schemas/screens.ts";
import { writtenCode } from "../../protocol/screen-code.ts";
import { useClock } from "../app/device/use-clock.ts";
import { api, sharedUrl } from "../app/session.ts";
import { momentName } from "../app/words.ts";
import { refresh, useQuery } from "../data/cache.ts";
import { tournamentsQuery } from "../tournament/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { useAddress } from "../ui/address.ts";
import { Loading } from "../ui/notice.tsx";
import { AnnouncementsForm } from "./announcements.tsx";
import { nameOfShowing } from "./showings.ts";
import type { TabProps } from "./tab.ts";
import { TelevisionDialog } from "./television-dialog.tsx";

const KEY = ["screens"];
const LOOK_EVERY_MS = 3000;

export function ScreensTab({ house, settings }: TabProps): JSX.Element {
  const { value, error } = useQuery({ key: KEY, read: () => api().screens.list() });
  useEffect(() => refresh(KEY), [useClock(LOOK_EVERY_MS)]);
  const tournaments = useQuery(tournamentsQuery()).value?.tournaments ?? [];
  // A television's QR code leads here with its code.
  const [scanned, setScanned] = useAddress("add", "replace");
  const [subject, setSubject] = useState<Screen | string | undefined>(scanned ? writtenCode(scanned) : undefined);
  if (!value) return <Loading error={error} />;

  function close(): void {
    setSubject(undefined);
    setScanned(undefined);
  }
  return (
    <>
      <section class="card stack">
        <h2>Televisions</h2>
        {!settings.otherDevices && (
          <p class="banner demo">
            Only this computer can reach Pinfall. First <a href="/settings?tab=other-devices">let other devices in</a>.
          </p>
        )}
        <p>Open this address in the television's browser. It shows a code, which then appears here.</p>
        <p class="typed-address">{sharedUrl(house, "/tv")}</p>
        <div class="actions">
          {value.waiting.map((code) => (
            <button key={code} type="button" class="primary" onClick={() => setSubject(writtenCode(code))}>
              Add {writtenCode(code)}
            </button>
          ))}
          <button type="button" onClick={() => setSubject("")}>
            Type a code
          </button>
        </div>
        <ul class="devices">
          {value.screens.map((screen) => {
            const name = nameOfShowing(screen.shows, tournaments);
            return (
              <Device key={screen.id} name={name} {...screen} label={screen.label ?? writtenCode(screen.code)}>
                <button type="button" aria-label={`Change ${name}`} onClick={() => setSubject(screen)}>
                  Change
                </button>
                <ActionButton
                  label="Remove"
                  spoken={`Remove ${name}`}
                  onPress={(api) => api.screens.remove(screen.id)}
                />
              </Device>
            );
          })}
        </ul>
      </section>
      <AnnouncementsForm stored={settings.announcements} />
      {house.lanes > 0 && <Consoles consoles={value.consoles} />}
      {subject !== undefined && (
        <TelevisionDialog subject={subject} laneCount={house.lanes} tournaments={tournaments} onClose={close} />
      )}
    </>
  );
}

function Consoles({ consoles }: Pick<Screens, "consoles">): JSX.Element {
  return (
    <section class="card stack">
      <h2>Consoles</h2>
      <p>
        A tablet or a phone becomes a lane's console when you pair it with that lane at <a href="/">the desk</a>.
      </p>
      <ul class="devices">
        {consoles.map(({ keyId, lane, ...device }) => (
          <Device key={keyId} name={`Lane ${lane}`} {...device}>
            <ActionButton
              label="Unpair"
              spoken={`Unpair the console of lane ${lane}`}
              warning={`That device can no longer keep score on lane ${lane}, until it is paired again.`}
              onPress={(api) => api.keys.revoke(keyId)}
            />
          </Device>
        ))}
      </ul>
    </section>
  );
}

interface DeviceProps extends Pick<Screen, "label" | "lastHeard" | "isOn"> {
  readonly name: string;
  readonly children: JSX.Element | JSX.Element[];
}

function Device({ name, label, lastHeard, isOn, children }: DeviceProps): JSX.Element {
  const silence = lastHeard ? `Last heard ${momentName(lastHeard)}` : "Not heard since Pinfall started";
  return (
    <li>
      <div>
        <p class="name">
          <strong>{name}</strong> <span class="muted">{label}</span>
        </p>
        <p class="heard" data-on={isOn || undefined}>
          {isOn ? "On now" : silence}
        </p>
      </div>
      <div class="actions small">{children}</div>
    </li>
  );
}
