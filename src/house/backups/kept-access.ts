import type { Entry, Reader } from "../../store/store.ts";
import { competitionOf } from "../competitions/all.ts";
import { changeKeysOf, type KeyRing, keyLog, keyRing, sameDigest } from "../keys/keys.ts";
import type { Bulk } from "../ledger/bulk.ts";
import { Cache } from "../ledger/cache.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { recordSettings, settingsLog, storedSettings } from "../settings/settings-log.ts";

type Step = (draft: Draft) => unknown;
type Official = KeyRing["officials"][number];

/** Runs `replace`, and then puts back who may get in. A restore must neither lock the owner out nor revive a revoked key. */
export async function keepAccess(bulk: Bulk, backup: Reader, replace: () => Promise<void>): Promise<void> {
  const [present, restored] = [new Cache(bulk.reader), new Cache(backup)];
  const steps = [
    ...(await keepingKeys(bulk.reader, backup)),
    ...(await keepingOfficials(present, restored)),
    ...(await keepingSettings(present, restored)),
  ];
  await replace();
  for (const step of steps) await bulk.step(step);
}

/** Only a house that has issued no keys, as on a new computer, takes over those of the backup's lanes and officials. */
async function keepingKeys(present: Reader, backup: Reader): Promise<Step[]> {
  const own = await present.entries(keyLog.name, [1]);
  const offered = own.every(setsDeskKey) ? await backup.entries(keyLog.name, [1]) : [];
  const kept = [...offered.filter((entry) => !setsDeskKey(entry)), ...own];
  const entries = kept.map((entry, index) => ({ ...entry, version: index + 1 }));
  return [eraseKeys, (draft) => draft.restore(keyLog, entries)];
}

const setsDeskKey = ({ event }: Entry): boolean => (JSON.parse(event) as { type: string }).type === "desk-key-set";

async function eraseKeys(draft: Draft): Promise<void> {
  const log = await draft.get(keyLog, 1);
  if (log) draft.erase(keyLog, log);
}

async function keepingOfficials(present: Source, restored: Source): Promise<Step[]> {
  const { officials, suspended } = await keyRing(present);
  const steps: Step[] = [];
  for (const official of [...officials, ...suspended]) {
    const fate = await fateOf(official, present, restored);
    const isAsBefore = fate === (officials.includes(official) ? "resumed" : "suspended");
    if (!isAsBefore) steps.push((draft) => changeKeysOf(draft, official.key.competition, fate));
  }
  return steps;
}

/** In another house's backup the same number is another league, which the key must not open. */
async function fateOf(
  { key, digest }: Official,
  present: Source,
  restored: Source,
): Promise<"suspended" | "resumed" | "revoked"> {
  const { log } = competitionOf(key.competition);
  const before = await present.getEvenIfBinned(log, key.competition.id);
  const after = await restored.getEvenIfBinned(log, key.competition.id);
  if (!after) return "suspended";
  const { officials, suspended } = await keyRing(restored);
  const isKnown = [...officials, ...suspended].some((other) => sameDigest(digest, other.digest));
  if (!isKnown && before?.createdAt !== after.createdAt) return "revoked";
  return after.isBinned ? "suspended" : "resumed";
}

/** Whether other devices may connect stays as it is. So does the rest, if the backup is from before settings were stored. */
async function keepingSettings(present: Source, restored: Source): Promise<Step[]> {
  const { logoVersion: _, ...chosen } = await storedSettings(present);
  const { otherDevices } = chosen;
  if ((await present.get(settingsLog, 1)) && !(await restored.get(settingsLog, 1)))
    return [(draft) => recordSettings(draft, chosen)];
  const isSame = (await storedSettings(restored)).otherDevices === otherDevices;
  return isSame ? [] : [(draft) => recordSettings(draft, { otherDevices })];
}
