import { nameKey } from "../../files/names.ts";
import { OWNERS } from "../competitions/owners.ts";
import type { Draft } from "../ledger/draft.ts";
import { cleanName } from "../names.ts";
import { type BowlerSnapshot, bowlerLog, checkNameIsFree } from "./bowlers.ts";

/** Past games keep the name under which they were bowled. Competitions, and their games of tonight, take the new one. */
export async function renameBowler(draft: Draft, bowler: BowlerSnapshot, given: string): Promise<BowlerSnapshot> {
  const name = cleanName(given);
  if (nameKey(name) !== nameKey(bowler.state.name)) await checkNameIsFree(draft, name);
  const renamed = draft.append(bowlerLog, bowler, { type: "renamed", name });
  for (const owner of OWNERS) await owner.bowlerRenamed(draft, bowler.id);
  return renamed;
}
