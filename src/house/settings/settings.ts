import { CURRENCY_WANTED, isCurrency } from "../../competition/currency.ts";
import type { SettingsChange } from "../../protocol/schemas/settings.ts";
import { counted } from "../../reports/words.ts";
import { eraseOldBookers } from "../bookings/booker-log.ts";
import { bowlerLists } from "../bowlers/bowler-log.ts";
import { HouseError } from "../errors.ts";
import { gameLists } from "../games/game-log.ts";
import { leagueLists } from "../leagues/log/league-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Committed, Source } from "../ledger/log.ts";
import { cleanName } from "../names.ts";
import { zoneNamed } from "../time-zone.ts";
import { tournamentLists } from "../tournaments/log/tournament-log.ts";
import { checkLanesCanGo } from "./fewer-lanes.ts";
import { logoIn } from "./logo.ts";
import { type Chosen, recordSettings, settingsLog, storedSettings } from "./settings-log.ts";

/** What a flag says, whatever is stored. */
export interface Overrules {
  readonly lanes: number | undefined;
}

export const laneCountOf = async (source: Source, { lanes }: Overrules): Promise<number> =>
  lanes ?? (await storedSettings(source)).lanes;

/** Nobody has set the house up, or begun to use it without doing so. */
export async function isNewHouse(committed: Committed): Promise<boolean> {
  if (await committed.get(settingsLog, 1)) return false;
  for (const { all } of [gameLists, bowlerLists, leagueLists, tournamentLists])
    if ((await committed.page({ from: all, limit: 1 })).length > 0) return false;
  return true;
}

export async function changeSettings(draft: Draft, change: SettingsChange, overrules: Overrules): Promise<void> {
  const { name, lanes, timeZone, currency, logo, announcements } = change;
  if (lanes !== undefined && overrules.lanes === undefined) await checkLanesCanGo(draft, lanes);
  if (currency && !isCurrency(currency)) throw invalid(`${currency} is not ${CURRENCY_WANTED}.`);

  const chosen = { ...change } as Chosen;
  if (name) chosen.name = cleanName(name);
  if (timeZone) chosen.timeZone = checkedZone(timeZone);
  if (announcements) chosen.announcements = announcements.map(cleanName);
  if (logo) chosen.logo = logoIn(logo);
  await recordSettings(draft, chosen);

  const erased = change.keepBookersDays === undefined ? 0 : await eraseOldBookers(draft);
  if (erased > 0) draft.putAtStake(`The names and phones of ${counted(erased, "booking")} would be erased now.`);
}

const invalid = (reason: string): HouseError => new HouseError("invalid-settings", reason);

function checkedZone(given: string): string {
  const zone = zoneNamed(given);
  if (zone) return zone;
  throw invalid(`${given} is no time zone that Pinfall knows. Name one such as America/Chicago or Europe/London.`);
}
