import { LeagueError } from "../../league/index.ts";
import { fullNameOf } from "../../protocol/names.ts";
import { COMPETITION_LOGS, COMPETITIONS, competitionOf } from "../competitions/all.ts";
import type { Competition } from "../competitions/competition.ts";
import { type MergeEvent, type MergingLog, mergedList, mergesIn } from "../competitions/merges.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { logName, type Snapshot } from "../ledger/log.ts";
import { shareSidePots } from "../pots/merging.ts";
import { type BowlerSnapshot, bowlerLog, findBowler, findRegistered, nameOfBowler } from "./bowlers.ts";
import type { Played } from "./played.ts";

/** Makes two bowlers one, and returns the one who is kept. `playedBy` may take long. */
export async function mergeBowler(
  draft: Draft,
  id: number,
  intoId: number,
  playedBy: (id: number) => Promise<readonly Played[]>,
): Promise<BowlerSnapshot> {
  const [from, into] = [await findBowler(draft, id), await findBowler(draft, intoId)];
  const name = fullNameOf(from.state);
  if (from.id !== id) throw refusal(`Bowler ${id} has been merged into ${name} already.`);
  if (from.id === into.id) throw refusal(`Both of these are ${name}. Choose two bowlers.`);
  const night = await draft.outsideLock(`nights ${from.id} ${into.id}`, async () =>
    sharedNight(await playedBy(from.id), await playedBy(into.id)),
  );
  if (night) {
    const advice = "If they are one person, correct or remove those games first.";
    throw refusal(`${name} and ${fullNameOf(into.state)} both bowled ${night}. ${advice}`);
  }
  if (await shareSidePots(draft, from.id, into.id))
    throw refusal(
      `${name} and ${fullNameOf(into.state)} are both in one night's side pots. Take one of them out first.`,
    );

  draft.append(bowlerLog, from, { type: "merged", into: into.id });
  const kept = draft.append(bowlerLog, into, { type: "absorbed", bowlerId: id, name });
  await tellAll(draft, (kind) => kind.listOf(id), { type: "bowlers-merged", from: id, into: into.id, name });
  return kept;
}

/** What was theirs before the merge is theirs again. What has been entered since stays with the one who was kept. */
export async function unmergeBowler(draft: Draft, id: number): Promise<BowlerSnapshot> {
  const bowler = await findRegistered(draft, id);
  const name = fullNameOf(bowler.state);
  if (bowler.state.into === null) throw refusal(`${name} has not been merged into anybody.`);
  draft.append(bowlerLog, await findRegistered(draft, bowler.state.into), { type: "released", bowlerId: id });
  const apart = draft.append(bowlerLog, bowler, { type: "unmerged" });
  await tellAll(draft, (kind) => mergedList(kind, id), { type: "bowlers-unmerged", from: id, name });
  return apart;
}

/** Each log is folded again outside the lock, one after another, and all of them are committed together. */
async function tellAll(draft: Draft, listOf: (kind: MergingLog) => string, event: MergeEvent): Promise<void> {
  for (const kind of COMPETITION_LOGS) {
    for (const id of await draft.listed(listOf(kind))) {
      const log = (await draft.get(kind, id)) as Snapshot<unknown>;
      await draft.attemptOutsideLock(`merge in ${logName(kind, id)}`, (own) => tell(own, kind, log, event));
    }
  }
}

async function tell(draft: Draft, kind: MergingLog, before: Snapshot<unknown>, event: MergeEvent): Promise<void> {
  const after = draft.append(kind, before, await kind.readied(before.state, event));
  const competition: Competition<unknown> | undefined = COMPETITIONS.find(({ log }) => log === kind);
  await competition?.bowlers.followMerge(draft, before, after, event);
}

/** Tells a log of the merges that were made or undone while it, or a game of its, was in the bin. */
export async function catchUpWithMerges(draft: Draft, { kind, id }: { kind: string; id: number }): Promise<void> {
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
  }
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

/** In words. A date that only says when a score was entered is no night. */
function sharedNight(one: readonly Played[], other: readonly Played[]): string | undefined {
  const rounds = new Set(one.map(({ series, occasion }) => occasion && series));
  const days = new Set(one.map(({ date, isUndated }) => !isUndated && date));
  for (const { occasion, series, date, isUndated } of other) {
    if (occasion && rounds.has(series))
      return `in ${competitionOf(occasion).bowlers.roundInWords(occasion.round)} of ${occasion.name}`;
    if (date !== null && !isUndated && days.has(date)) return `on ${date}`;
  }
  return undefined;
}

const refusal = (reason: string): HouseError => new HouseError("merge-refused", reason);
