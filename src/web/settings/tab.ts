import type { House } from "../../protocol/index.ts";
import type { Settings } from "../../protocol/schemas/settings.ts";

/** What each tab of the Settings page is handed. */
export interface TabProps {
  readonly house: House;
  readonly settings: Settings;
}
