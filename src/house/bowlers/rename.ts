import { COMPETITIONS } from "../competitions/all.ts";
import type { Draft } from "../ledger/draft.ts";
import { type BowlerSnapshot, bowlerLog, freeNaming } from "./bowlers.ts";

/**
 * Past games keep the name under which they were bowled. Competitions, and their games of tonight, take the new one.
 * The note stays unless one is given, and an empty one takes it away.
 */
export async function renameBowler(
  draft: Draft,
  bowler: BowlerSnapshot,
  name: string,
  note = bowler.state.note,
): Promise<BowlerSnapshot> {
  const naming = await freeNaming(draft, name, note, bowler.id);
  const renamed = draft.append(bowlerLog, bowler, { type: "renamed", ...naming });
  for (const { bowlers } of COMPETITIONS) await bowlers.followRename(draft, bowler.id);
  return renamed;
}
