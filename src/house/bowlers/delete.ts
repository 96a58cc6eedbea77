import { fullNameOf } from "../../protocol/names.ts";
import { counted } from "../../reports/words.ts";
import { itemWith } from "../bin/bin-log.ts";
import { COMPETITION_LOGS, COMPETITIONS } from "../competitions/all.ts";
import { mergedList } from "../competitions/merges.ts";
import { HouseError } from "../errors.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { binnedList, type Source } from "../ledger/log.ts";
import { eraseDetails } from "../members/members.ts";
import { potsLists, potsLog } from "../pots/pots-log.ts";
import { bowlerLog, findRegistered, nameOfBowler } from "./bowlers.ts";
import { totalLists, totalLog } from "./totals.ts";

/** Only a name and its private details are lost, so it does not go to the bin. */
export async function deleteBowler(draft: Draft, id: number): Promise<void> {
  const bowler = await findRegistered(draft, id);
  const reason = await whyBowlerIsNeeded(draft, id);
  if (reason) throw new HouseError("bowler-needed", `${fullNameOf(bowler.state)} cannot be deleted. ${reason}`);
  await eraseDetails(draft, id);
  draft.erase(bowlerLog, bowler);
}

/** Says what still names a bowler. Null if nothing does, so that they can be deleted. */
export async function whyBowlerIsNeeded(source: Source, id: number): Promise<string | null> {
  const { into, merged } = (await findRegistered(source, id)).state;
  if (into !== null) return `They have been merged into ${await nameOfBowler(source, into)}. Undo that first.`;
  if (merged[0]) return `${merged[0].name} has been merged into them. Undo that first.`;

  const results = [...(await source.listed(gameLists.bowler(id))), ...(await source.listed(totalLists.bowler(id)))];
  if (results.length > 0)
    return `They have ${counted(results.length, "game")}. Merge them into another bowler instead.`;

  for (const { log, find } of COMPETITIONS) {
    const [first] = await source.listed(log.listOf(id));
    if (first) return `The ${log.name} ${(await find(source, first)).state.name} names them.`;
  }
  for (const { kind, list } of listsNaming(id)) {
    if ((await source.listed(list)).length > 0) return `They are in the ${kind} of a league or a tournament.`;
    const [binned] = await source.listed(binnedList(list));
    const item = binned && (await itemWith(source, { kind, id: binned }));
    if (item) return `${item.state.name} names them, and is in the bin. Erase that for good first.`;
  }
  return null;
}

function listsNaming(id: number): { kind: string; list: string }[] {
  return [
    { kind: gameLog.name, list: gameLists.bowler(id) },
    { kind: totalLog.name, list: totalLists.bowler(id) },
    { kind: potsLog.name, list: potsLists.bowler(id) },
    ...COMPETITION_LOGS.flatMap((kind) =>
      [kind.listOf(id), mergedList(kind, id)].map((list) => ({ kind: kind.name, list })),
    ),
  ];
}
