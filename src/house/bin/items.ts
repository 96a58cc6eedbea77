import type { BinItem, BinPage, BinQuery } from "../../protocol/schemas/bin.ts";
import { listed } from "../../reports/words.ts";
import { totalLog } from "../bowlers/totals.ts";
import { isoMoment } from "../calendar.ts";
import { COMPETITION_LOGS } from "../competitions/all.ts";
import { HouseError } from "../errors.ts";
import { gameLog } from "../games/game-log.ts";
import { changeKeysOf } from "../keys/keys.ts";
import { authorOf } from "../ledger/authors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Committed, LogKind, Snapshot, Source } from "../ledger/log.ts";
import { logsWith, pageOf } from "../ledger/paging.ts";
import { potsLog } from "../pots/pots-log.ts";
import { ALL_ITEMS, binLog, type Deleted, type ItemSnapshot, itemWith, type Thing } from "./bin-log.ts";

type AnyKind = LogKind<unknown, unknown>;

/** The kinds of log that can be in the bin. */
const BINNABLE: readonly AnyKind[] = [gameLog, totalLog, potsLog, ...COMPETITION_LOGS];

async function findLog(source: Source, { kind: name, id }: Thing): Promise<[AnyKind, Snapshot<unknown>]> {
  const kind = BINNABLE.find((kind) => kind.name === name);
  const log = kind && (await source.getEvenIfBinned(kind, id));
  if (!log) throw new Error(`the bin names ${name} ${id}, which is not stored`);
  return [kind, log];
}

export async function putInBin(draft: Draft, deleted: Deleted): Promise<void> {
  for (const log of deleted.logs) draft.bin(...(await findLog(draft, log)));
  draft.create(binLog, { type: "deleted", ...deleted });
}

export async function takeOutOfBin(draft: Draft, item: ItemSnapshot): Promise<void> {
  for (const log of item.state.logs) draft.unbin(...(await findLog(draft, log)));
  draft.erase(binLog, item);
}

export async function findItemOf(source: Source, thing: Thing): Promise<ItemSnapshot> {
  const item = await itemWith(source, thing);
  if (!item) throw new HouseError("bin-item-not-found", `There is no ${thing.kind} ${thing.id} in the bin.`);
  return item;
}

export async function eraseForGood(draft: Draft, id: number): Promise<void> {
  const item = await draft.get(binLog, id);
  if (!item) throw new HouseError("bin-item-not-found", `There is no item ${id} in the bin.`);
  const { thing, name, holds, logs } = item.state;
  const contents = holds.length > 0 ? `, with ${listed(holds)}` : "";
  draft.putAtStake(`This erases ${name} for good${contents}. It cannot be undone.`);
  for (const log of logs) draft.erase(...(await findLog(draft, log)));
  await changeKeysOf(draft, thing, "revoked");
  draft.erase(binLog, item);
}

export function itemView({ id, createdAt, state: { thing, name, holds } }: ItemSnapshot): BinItem {
  return { id, thing: thing as BinItem["thing"], name, holds, deletedAt: isoMoment(createdAt) };
}

/** What was deleted last comes first. */
export async function listBin(committed: Committed, paging: BinQuery): Promise<BinPage> {
  const { ids, next } = await pageOf(committed, { from: ALL_ITEMS, newestFirst: true, ...paging });
  const items: BinItem[] = [];
  for await (const item of logsWith(committed, binLog, ids)) {
    const [deletion] = await committed.entries(binLog, item.id);
    items.push({ madeBy: deletion && authorOf(deletion.event), ...itemView(item) });
  }
  return { items, next };
}
