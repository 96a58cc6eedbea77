import { nameOfBowler } from "../bowlers/bowlers.ts";
import { findTotal } from "../bowlers/results.ts";
import { type TotalState, totalLog, totalSourceClaim } from "../bowlers/totals.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Snapshot } from "../ledger/log.ts";
import type { ItemSnapshot } from "./bin-log.ts";
import { findItemOf, putInBin, takeOutOfBin } from "./items.ts";

export async function deleteTotal(draft: Draft, id: number): Promise<void> {
  const { bowlerId, total, date, undated } = (await findTotal(draft, id)).state;
  const bowler = bowlerId === null ? "a guest" : await nameOfBowler(draft, bowlerId);
  const thing = { kind: totalLog.name, id };
  const name = `${total} by ${bowler}${undated || !date ? "" : ` on ${date}`}`;
  await putInBin(draft, { thing, name, holds: [], logs: [thing] });
}

export async function restoreTotal(draft: Draft, id: number): Promise<ItemSnapshot> {
  const item = await findItemOf(draft, { kind: totalLog.name, id });
  const { source } = ((await draft.getEvenIfBinned(totalLog, id)) as Snapshot<TotalState>).state;
  if (source && (await draft.holder(totalSourceClaim(source))) !== null)
    throw new HouseError("restore-refused", "This total has been imported again, so it would count twice.");
  await takeOutOfBin(draft, item);
  return item;
}
