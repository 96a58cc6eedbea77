import { fullNameOf } from "../../protocol/names.ts";
import { counted } from "../../reports/words.ts";
import { itemWith, type Thing } from "../bin/bin-log.ts";
import { deleteGame, restoreGame } from "../bin/games.ts";
import { deleteTotal, restoreTotal } from "../bin/totals.ts";
import { COMPETITIONS } from "../competitions/all.ts";
import { mergedList } from "../competitions/merges.ts";
import { HouseError } from "../errors.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import { findGame } from "../games/queries.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { keepInitials, showByInitials } from "../members/initials.ts";
import { haveDifferentNumbers } from "../members/members.ts";
import { booksBefore } from "../money/merging.ts";
import { potsBefore, whyPotsForbidMerge } from "../pots/merging.ts";
import { type BowlerSnapshot, bowlerLog, findBowler, findRegistered } from "./bowlers.ts";
import { partMoney, tellAll } from "./merge-logs.ts";
import { type Half, type Halves, halfOf, partingOf } from "./parting.ts";
import type { Played } from "./played.ts";
import { overlapOf } from "./same-games.ts";
import { totalLists, totalLog } from "./totals.ts";

const NAMED_AT_MOST = 6;

/** Makes two bowlers one, and returns the one who is kept. `playedBy` may take long. */
export async function mergeBowler(
  draft: Draft,
  id: number,
  intoId: number,
  playedBy: (id: number) => Promise<readonly Played[]>,
): Promise<BowlerSnapshot> {
  const halves = [await halfOf(draft, id), await halfOf(draft, intoId)] as const;
  const [gone, kept] = halves;
  const { name } = gone;
  if (gone.id !== id) throw refusal(`Bowler ${id} has been merged into ${name} already.`);
  if (gone.id === kept.id) throw refusal(`Both of these are ${name}. Choose two bowlers.`);
  const { clash, copies } = await draft.outsideLock(`nights ${id} ${kept.id}`, async () =>
    overlapOf(await playedBy(id), await playedBy(kept.id)),
  );
  if (clash) {
    const advice = "If they are one person, correct or remove those games first.";
    throw refusal(`${name} and ${kept.name} both bowled ${clash}. ${advice}`);
  }
  const reason = await whyPotsForbidMerge(draft, halves);
  if (reason) throw refusal(reason);

  if (await haveDifferentNumbers(draft, id, kept.id))
    draft.putAtStake(`${name} and ${kept.name} have different membership numbers. That of ${kept.name} will be shown.`);

  const binned = await countOnce(draft, halves, copies);
  await draft.attemptOutsideLock(`before merge ${id} ${kept.id}`, async (own) => {
    const before = { books: await booksBefore(own, halves), pots: await potsBefore(own, halves), copies: binned };
    own.append(bowlerLog, await findBowler(own, id), { type: "merged", into: kept.id, before });
    own.append(bowlerLog, await findBowler(own, kept.id), { type: "absorbed", bowlerId: id, name });
  });
  await tellAll(draft, (kind) => kind.listOf(id), { type: "bowlers-merged", from: id, into: kept.id, name });
  await keepInitials(draft, await findBowler(draft, kept.id), await findRegistered(draft, id));
  return findBowler(draft, kept.id);
}

/** Moves the copies to the bin, and gives them. */
async function countOnce(draft: Draft, [gone, kept]: Halves, copies: readonly Played[]): Promise<Thing[]> {
  if (copies.length === 0) return [];
  const scores = inShort(
    copies.map(({ total, date, isUndated }) => `${total}${date && !isUndated ? ` on ${date}` : ""}`),
  );
  const same = `${gone.name} and ${kept.name} have ${counted(copies.length, "game")} in common: ${scores}.`;
  draft.putAtStake(`${same} Each will count once, and its copy will go to the bin.`);
  const things: Thing[] = [];
  for (const { totalId, gameId } of copies) {
    if (totalId !== null) {
      await deleteTotal(draft, totalId);
      things.push({ kind: totalLog.name, id: totalId });
    } else if (gameId !== null) {
      await deleteGame(draft, await findGame(draft, gameId));
      things.push({ kind: gameLog.name, id: gameId });
    }
  }
  return things;
}

/**
 * What was theirs before the merge is theirs again. What has been entered since stays with the one who was kept, but for
 * money: see `partMoney`.
 */
export async function unmergeBowler(draft: Draft, id: number): Promise<BowlerSnapshot> {
  const bowler = await findRegistered(draft, id);
  const { into } = bowler.state;
  const name = fullNameOf(bowler.state);
  if (into === null) throw refusal(`${name} has not been merged into anybody.`);
  draft.append(bowlerLog, await findRegistered(draft, into), { type: "released", bowlerId: id });
  draft.append(bowlerLog, bowler, { type: "unmerged" });
  await tellAll(draft, (kind) => mergedList(kind, id), { type: "bowlers-unmerged", from: id, name });

  const parting = await partingOf(draft, id, into);
  const [gone, kept] = parting.halves;
  for (const copy of parting.before.copies) await bringBack(draft, copy);
  draft.putAtStake(`${name} will be a bowler apart from ${kept.name} again${await holdingsOf(draft, gone)}.`);
  draft.putAtStake(`Games and rosters that were entered since the merge stay with ${kept.name}.`);
  await draft.attemptOutsideLock(`money of ${id} ${kept.id}`, async (own) => {
    const doubts = await partMoney(own, parting);
    if (doubts.length > 0) throw refusal(`${name} and ${kept.name} cannot be told apart. ${doubts.join(" ")}`);
  });
  if ((await findBowler(draft, into)).state.initials) await showByInitials(draft, id, true);
  return findBowler(draft, id);
}

/** A copy may have been brought back, erased or imported again meanwhile, and is then left alone. */
async function bringBack(draft: Draft, copy: Thing): Promise<void> {
  if (!(await itemWith(draft, copy))) return;
  const restore = copy.kind === totalLog.name ? restoreTotal : restoreGame;
  try {
    await draft.attempt((own) => restore(own, copy.id));
  } catch (error) {
    if (!(error instanceof HouseError && error.code === "restore-refused")) throw error;
  }
}

/** As the end of a sentence. */
async function holdingsOf(source: Source, { id, ids }: Half): Promise<string> {
  let games = 0;
  for (const list of [...ids.map(gameLists.bowler), ...ids.map(totalLists.bowler)])
    games += (await source.listed(list)).length;
  const names: string[] = [];
  for (const { bowlers } of COMPETITIONS)
    names.push(...(await bowlers.competitionsOf(source, id)).map(({ name }) => name));

  const holdings = games > 0 ? [counted(games, "game")] : [];
  if (names.length > 0) holdings.push(`their places, scores and payments in ${inShort(names)}`);
  return holdings.length > 0 ? `, with ${holdings.join(" and ")}` : "";
}

function inShort(items: readonly string[]): string {
  const more = items.length - NAMED_AT_MOST;
  return items.slice(0, NAMED_AT_MOST).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

const refusal = (reason: string): HouseError => new HouseError("merge-refused", reason);
