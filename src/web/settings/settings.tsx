import "./settings.css";
import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { DeskOnly } from "../app/desk-only.tsx";
import { NewKey } from "../app/new-key.tsx";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { Backups } from "../backups/backups.tsx";
import { RatesTab } from "../bills/rates.tsx";
import { useQuery } from "../data/cache.ts";
import { settingsQuery } from "../data/queries.ts";
import { HardwareTab } from "../hardware/hardware.tsx";
import { Loading } from "../ui/notice.tsx";
import { Tabs, useTabs } from "../ui/tabs.tsx";
import { WebhooksTab } from "../webhooks/webhooks.tsx";
import { General } from "./general.tsx";
import { OtherDevices } from "./other-devices.tsx";
import { ScreensTab } from "./screens.tsx";
import { StaffTab } from "./staff.tsx";
import type { KeyMakerProps } from "./tab.ts";

const TITLE = "Settings";

const TABS = {
  General,
  Rates: RatesTab,
  "Other devices": OtherDevices,
  Staff: StaffTab,
  Screens: ScreensTab,
  "Self-scoring": HardwareTab,
  Webhooks: WebhooksTab,
  Backups,
} satisfies Record<string, ComponentType<KeyMakerProps>>;

export function SettingsPage(): JSX.Element {
  // Until a new key's reply has come, this browser may seem signed out, and all within is then taken down.
  const [newKey, setNewKey] = useState<string>();
  return (
    <DeskOnly title={TITLE}>
      <SettingsTabs newKey={newKey} onNewKey={setNewKey} />
    </DeskOnly>
  );
}

function SettingsTabs({
  newKey,
  onNewKey,
}: {
  readonly newKey: string | undefined;
  onNewKey(key: string): void;
}): JSX.Element {
  const house = useHouse().value;
  const { value: settings, error } = useQuery(settingsQuery());
  const [label, tabs] = useTabs(TABS, "General");
  const Tab = TABS[label];
  return (
    <Page title={TITLE} class="settings" actions={house && <SignIn house={house} />}>
      <Tabs {...tabs} />
      {newKey && <NewKey secret={newKey} />}
      {house && settings ? <Tab house={house} settings={settings} onNewKey={onNewKey} /> : <Loading error={error} />}
    </Page>
  );
}
