import type { Logger } from "pino";
import type { Ledger } from "../house/ledger/ledger.ts";
import type { SitePolicy } from "./access/site.ts";
import type { Alerts } from "./alerts.ts";
import type { BackupKeeper } from "./backups.ts";
import type { OwnDrivers } from "./hardware/own-drivers.ts";
import type { Worker } from "./jobs/worker.ts";
import type { Options } from "./options.ts";
import type { Dispatcher } from "./webhooks/dispatcher.ts";

/** What every group of routes is handed. */
export interface Context {
  readonly ledger: Ledger;
  readonly worker: Worker;
  readonly alerts: Alerts;
  readonly backups: BackupKeeper;
  readonly ownDrivers: OwnDrivers;
  readonly dispatcher: Dispatcher;
  readonly log: Logger;
  readonly options: Options;
  readonly policy: SitePolicy;
}
