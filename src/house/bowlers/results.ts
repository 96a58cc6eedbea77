import { type Game, gameFromBalls } from "../../bowling/game.ts";
import { highestScore } from "../../league/rules.ts";
import type { AddedResults, NewResult, Total, TotalChange } from "../../protocol/schemas/results.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { sourceClaim, statusOf } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import { abandonGame, enterGame } from "../games/play.ts";
import type { Player } from "../games/player.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Snapshot, Source } from "../ledger/log.ts";
import { bowlerIdFor, findBowler, idForLine } from "./bowlers.ts";
import { type TotalState, totalLog, totalSourceClaim } from "./totals.ts";

// Games that were not bowled on the house's lanes: typed totals, and the rows of a file.

export const GUEST = "Guest";

/** Whether the game of this source has been added before. */
export async function isAdded(from: Source, { source, balls }: NewResult): Promise<boolean> {
  return source !== undefined && (await from.holder(balls ? sourceClaim(source) : totalSourceClaim(source))) !== null;
}

export async function addResults(draft: Draft, results: readonly NewResult[]): Promise<AddedResults> {
  const added: AddedResults = { gameIds: [], totalIds: [], alreadyThere: 0 };
  for (const result of results) {
    const { balls } = result;
    if (await isAdded(draft, result)) added.alreadyThere++;
    else if (balls) added.gameIds.push(await addGame(draft, result, gameFromBalls(result.rules ?? "tenpin", balls)));
    else added.totalIds.push(await addTotal(draft, result));
  }
  return added;
}

async function addGame(draft: Draft, result: NewResult, game: Game): Promise<number> {
  const { bowler, date, source, total, baker } = result;
  const bowlerId = await bowlerOf(draft, result);
  const line = bowlerId === null ? { name: bowler ?? GUEST, baker } : { bowlerId };
  const started = await startGame(draft, { rules: game.rules, date: date ?? undefined, source, players: [line] });
  const entered = enterGame(draft, started, (started.state.players[0] as Player).id, game);
  const { pins } = entered.state.players[0] as Player;
  if (total !== undefined && total !== pins) throw invalid(`These balls make ${pins}, not ${total}.`);
  if (statusOf(entered.state) === "playing") abandonGame(draft, entered);
  await eraseReplaced(draft, result, bowlerId, pins);
  return entered.id;
}

/** A total that has been corrected or erased since the preview is no longer the same game. */
async function eraseReplaced(
  draft: Draft,
  { replaces, date }: NewResult,
  bowlerId: number | null,
  pins: number,
): Promise<void> {
  const old = replaces === undefined ? null : await draft.get(totalLog, replaces);
  if (!old || old.state.date !== date || old.state.total !== pins) return;
  const owner = old.state.bowlerId && (await findBowler(draft, old.state.bowlerId)).id;
  if (owner === bowlerId) draft.erase(totalLog, old);
}

async function addTotal(draft: Draft, result: NewResult): Promise<number> {
  const { rules = "tenpin", date = dayOf(draft.now), total, source } = result;
  if (total === undefined) throw invalid("A game needs its total or its balls.");
  checkTotal({ rules, total });
  // Files that are added on different days may both have a week 1.
  const series = result.series && `${date} ${result.series}`;
  const undated = result.date === undefined || undefined;
  const bowlerId = await bowlerOf(draft, result);
  return draft.create(totalLog, { type: "recorded", bowlerId, rules, date, undated, total, series, source }).id;
}

/** A Baker game is a team's, and on nobody's record. */
async function bowlerOf(draft: Draft, { bowler, baker }: NewResult): Promise<number | null> {
  return bowler === null || baker ? null : bowlerIdFor(draft, bowler);
}

export async function findTotal(source: Source, id: number): Promise<Snapshot<TotalState>> {
  const total = await source.get(totalLog, id);
  if (!total) throw new HouseError("total-not-found", `There is no total ${id}.`);
  return total;
}

export async function correctTotal(draft: Draft, id: number, { bowler, ...change }: TotalChange): Promise<Total> {
  const before = await findTotal(draft, id);
  checkTotal({ ...before.state, ...change });
  const bowlerId =
    bowler === undefined ? undefined : await idForLine(draft, await bowlerIdFor(draft, bowler), before.state.bowlerId);
  const { state } = draft.append(totalLog, before, { type: "corrected", ...change, bowlerId });
  return { id, bowlerId: state.bowlerId, date: state.date, rules: state.rules, total: state.total };
}

function checkTotal({ rules, total }: Pick<TotalState, "rules" | "total">): void {
  const highest = highestScore({ discipline: rules });
  if (total > highest) throw invalid(`No game totals ${total}. The most under these rules is ${highest}.`);
}

const invalid = (reason: string): HouseError => new HouseError("invalid-result", reason);
