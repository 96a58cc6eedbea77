import { fullNameOf } from "../../protocol/names.ts";
import type { Source } from "../ledger/log.ts";
import type { BeforeMerge } from "./bowler-log.ts";
import { findBowler, findRegistered, idsOfBowler } from "./bowlers.ts";

/** One of the two bowlers of a merge, while they are apart. */
export interface Half {
  readonly id: number;
  readonly name: string;
  /** With those of any others who are merged into them. */
  readonly ids: readonly number[];
}

export type Halves = readonly [gone: Half, kept: Half];

/** Two bowlers whose merge has just been undone. */
export interface Parting {
  readonly halves: Halves;
  readonly before: BeforeMerge;
}

export async function halfOf(source: Source, bowlerId: number): Promise<Half> {
  const { id, state } = await findBowler(source, bowlerId);
  return { id, name: fullNameOf(state), ids: await idsOfBowler(source, id) };
}

export async function partingOf(source: Source, goneId: number, keptId: number): Promise<Parting> {
  const { beforeMerge = { books: [], pots: [], copies: [] } } = (await findRegistered(source, goneId)).state;
  return { halves: [await halfOf(source, goneId), await halfOf(source, keptId)], before: beforeMerge };
}

export const otherOf = ([gone, kept]: Halves, half: Half): Half => (half === gone ? kept : gone);
