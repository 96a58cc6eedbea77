import { LeagueError } from "../../league/index.ts";
import { fullNameOf } from "../../protocol/names.ts";
import type { Thing } from "../bin/bin-log.ts";
import { COMPETITION_LOGS, COMPETITIONS } from "../competitions/all.ts";
import type { Competition } from "../competitions/competition.ts";
import { keptIdIn, type MergeEvent, type MergingLog, mergesIn } from "../competitions/merges.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { logName, type Snapshot } from "../ledger/log.ts";
import { partPayments } from "../money/merging.ts";
import { partEntries } from "../pots/merging.ts";
import { findRegistered, nameOfBowler } from "./bowlers.ts";
import { type Parting, partingOf } from "./parting.ts";

// How the logs of competitions hear of a merge, and of its undoing.

/** Each log is folded again outside the lock, one after another, and all of them are committed together. */
export async function tellAll(draft: Draft, listOf: (kind: MergingLog) => string, event: MergeEvent): Promise<void> {
  for (const kind of COMPETITION_LOGS) {
    for (const id of await draft.listed(listOf(kind))) {
      const log = (await draft.get(kind, id)) as Snapshot<unknown>;
      const work = `${JSON.stringify(event)} in ${logName(kind, id)}`;
      await draft.attemptOutsideLock(work, (own) => tell(own, kind, log, event));
    }
  }
}

async function tell(draft: Draft, kind: MergingLog, before: Snapshot<unknown>, event: MergeEvent): Promise<void> {
  const after = draft.append(kind, before, await kind.readied(before.state, event));
  const competition: Competition<unknown> | undefined = COMPETITIONS.find(({ log }) => log === kind);
  await competition?.bowlers.followMerge(draft, before, after, event);
}

/** Tells a log of the merges that were made or undone while it, or a game of its, was in the bin. */
export async function catchUpWithMerges(draft: Draft, { kind, id }: Thing): Promise<void> {
  const merging = COMPETITION_LOGS.find(({ name }) => name === kind);
  while (merging) {
    const log = (await draft.get(merging, id)) as Snapshot<object>;
    const missed = await missedBy(draft, merging, log.state);
    if (!missed) return;
    try {
      await tell(draft, merging, log, missed);
    } catch (error) {
      const isRefused = error instanceof HouseError || error instanceof LeagueError;
      if (!isRefused || missed.type !== "bowlers-merged") throw error;
      const merge = `${missed.name} has been merged into ${await nameOfBowler(draft, missed.into)}`;
      throw new HouseError(
        "restore-refused",
        `${merge}, but this ${kind} has them as two people. Undo the merge first.`,
      );
    }
    if (missed.type === "bowlers-unmerged") {
      // What cannot be told apart is only said, since nothing in the bin can be mended beforehand.
      const parting = await partingOf(draft, missed.from, keptIdIn(log.state)(missed.from));
      for (const doubt of await partMoney(draft, parting, { kind, id })) draft.putAtStake(doubt);
    }
  }
}

/** Moves payments to whoever has the roster place, and pot entries to whoever has the scores. Gives what it could not settle. */
export async function partMoney(draft: Draft, parting: Parting, only?: Thing): Promise<string[]> {
  return [...(await partPayments(draft, parting, only)), ...(await partEntries(draft, parting, only))];
}

async function missedBy(draft: Draft, kind: MergingLog, state: object): Promise<MergeEvent | null> {
  const inForce = mergesIn(state);
  for (const [from, into] of inForce) {
    const bowler = (await findRegistered(draft, from)).state;
    if (bowler.into !== into) return { type: "bowlers-unmerged", from, name: fullNameOf(bowler) };
  }
  for (const from of kind.bowlersOf(state)) {
    const bowler = (await findRegistered(draft, from)).state;
    if (bowler.into !== null && !inForce.has(from))
      return { type: "bowlers-merged", from, into: bowler.into, name: fullNameOf(bowler) };
  }
  return null;
}
