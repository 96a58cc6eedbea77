import { COMPETITIONS } from "../competitions/all.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { keepInitials } from "../members/initials.ts";
import { type BowlerSnapshot, bowlerLog, findBowler, freeNaming } from "./bowlers.ts";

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
  if (name.trim() === bowler.state.initials)
    throw new HouseError("invalid-name", "This bowler is shown by initials. Give the name in full.");
  const naming = await freeNaming(draft, name, note, bowler.id);
  const renamed = draft.append(bowlerLog, bowler, { type: "renamed", ...naming });
  if (renamed.state.initials) await keepInitials(draft, renamed);
  else for (const { bowlers } of COMPETITIONS) await bowlers.followRename(draft, bowler.id);
  return findBowler(draft, bowler.id);
}
