import "./tv.css";
import type { JSX } from "preact";
import { newScreenCode, screenCodeIn, writtenCode } from "../../protocol/screen-code.ts";
import { useAwake } from "../app/device/use-awake.ts";
import { useTitle } from "../app/page.tsx";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl, useHouse } from "../app/session.ts";
import { store, stored } from "../app/storage.ts";
import { goTo } from "../ui/address.ts";
import { codeInAddress } from "./check-in.ts";

const KEPT = "pinfall.screen";

/** It is kept both ways, since one television forgets its storage when it is turned off, and another its address. */
const code = codeInAddress() ?? screenCodeIn(stored<string>(KEPT) ?? "") ?? newScreenCode();
store(KEPT, code);
goTo({ screen: code }, "replace");

/** What a television shows until the desk gives it something else. */
export function NewTelevision(): JSX.Element {
  const house = useHouse().value;
  useTitle("New television");
  useAwake();
  return (
    <main class="new-television">
      <h1>{house?.name ?? "Pinfall"}</h1>
      <p>This television's code is</p>
      <p class="screen-code">{writtenCode(code)}</p>
      <p>
        At the desk, open <strong>Settings</strong> and then <strong>Screens</strong>, and choose what it shows.
      </p>
      {house && <QrCode url={sharedUrl(house, `/settings?tab=screens&add=${code}`)} />}
    </main>
  );
}
