import type { Source } from "../house/ledger/log.ts";
import { laneCountOf } from "../house/settings/settings.ts";
import { storedSettings } from "../house/settings/settings-log.ts";
import { usualSpeedUnit } from "../house/settings/speed-unit.ts";
import { isZoneOverruled, zoneInForce } from "../house/time-zone.ts";
import type { Settings } from "../protocol/schemas/settings.ts";
import { hostFor, isLoopback } from "./addresses.ts";
import type { Options } from "./options.ts";

/** What is stored, except where a flag or a variable overrules it. */
export async function settingsInForce(source: Source, options: Options): Promise<Settings> {
  const stored = await storedSettings(source);
  const { name, currency, discipline, logo, logoVersion, announcements } = stored;
  const timeZone = (isZoneOverruled() ? null : stored.timeZone) ?? zoneInForce();
  return {
    name,
    lanes: await laneCountOf(source, options),
    timeZone,
    currency,
    discipline,
    speedUnit: stored.speedUnit ?? usualSpeedUnit(timeZone),
    logo: logo && `/api/v1/settings/logo?version=${logoVersion}`,
    announcements,
    otherDevices: !isLoopback(hostFor(options, stored)),
    keepBookersDays: stored.keepBookersDays,
    overruled: {
      ...(options.lanes !== undefined && { lanes: "--lanes or PINFALL_LANES" }),
      ...(isZoneOverruled() && { timeZone: "TZ" }),
      ...(options.host !== undefined && { otherDevices: "--host or PINFALL_HOST" }),
    },
  };
}
