import type { Logger } from "pino";
import type { Seasons } from "../house/leagues/seasons.ts";
import type { Ledger } from "../house/ledger/ledger.ts";
import type { SitePolicy } from "./access/site.ts";
import type { Settings } from "./settings.ts";

/** What every group of routes is handed. */
export interface Context {
  readonly ledger: Ledger;
  readonly seasons: Seasons;
  readonly log: Logger;
  readonly settings: Settings;
  readonly policy: SitePolicy;
}
