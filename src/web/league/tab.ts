import type { League } from "../../protocol/index.ts";

/** What each part of the secretary's page is handed. */
export interface TabProps {
  readonly league: League;
}

export interface DialogProps extends TabProps {
  onClose(): void;
}
