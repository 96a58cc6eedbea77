import type { House } from "../../protocol/index.ts";
import type { Settings } from "../../protocol/schemas/settings.ts";

/** What each tab of the Settings page is handed. */
export interface TabProps {
  readonly house: House;
  readonly settings: Settings;
}

/** A tab that can make the desk's key hands it to the page, which shows it whatever becomes of the tab. */
export interface KeyMakerProps extends TabProps {
  onNewKey(key: string): void;
}
