import { type Game, gameFromBalls } from "../../bowling/game.ts";
import { groupBy } from "../../files/group-by.ts";
import { highestScore } from "../../league/rules.ts";
import type { AddedResults, NewResult, Total, TotalChange } from "../../protocol/schemas/results.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { sourceClaim, statusOf } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import type { Origin } from "../games/origin.ts";
import { abandonGame, enterGame } from "../games/play.ts";
import type { Player } from "../games/player.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Snapshot, Source } from "../ledger/log.ts";
import { type Replacement, type UploadSnapshot, uploadLog, uploadOf } from "../uploads/upload-log.ts";
import { bowlerIdFor, bowlerNamed, findBowler, idForLine, registerBowler } from "./bowlers.ts";
import { type TotalState, totalLog, totalSourceClaim } from "./totals.ts";

// Games that were not bowled on the house's lanes: typed totals, and the rows of a file.

export const GUEST = "Guest";

/** The game or the total that was added under this result's source. */
export async function holderOfSource(from: Source, { source, balls }: NewResult): Promise<number | null> {
  return source === undefined ? null : from.holder(balls ? sourceClaim(source) : totalSourceClaim(source));
}

export const isAdded = async (from: Source, result: NewResult): Promise<boolean> =>
  (await holderOfSource(from, result)) !== null;

/** What adding some results has changed. */
interface Changes {
  readonly gameIds: number[];
  readonly totalIds: number[];
  readonly registered: number[];
  readonly replaced: Replacement[];
}

/** Only a result whose source has been added before is left out, so a typed score never is. */
export async function addResults(draft: Draft, results: readonly NewResult[]): Promise<AddedResults> {
  const added: AddedResults = { gameIds: [], totalIds: [], alreadyThere: 0 };
  for (const ofOneFile of groupBy(results, ({ upload }) => upload?.key)) {
    const changes: Changes = { gameIds: [], totalIds: [], registered: [], replaced: [] };
    let upload: UploadSnapshot | undefined;
    for (const result of ofOneFile) {
      if (await isAdded(draft, result)) added.alreadyThere++;
      else {
        upload ??= result.upload && (await uploadOf(draft, result.upload));
        await addResult(draft, result, upload?.id, changes);
      }
    }
    const { gameIds, totalIds, registered, replaced } = changes;
    const games = gameIds.length + totalIds.length;
    if (upload) draft.append(uploadLog, upload, { type: "added", games, registered, replaced });
    added.gameIds.push(...gameIds);
    added.totalIds.push(...totalIds);
  }
  return added;
}

async function addResult(
  draft: Draft,
  result: NewResult,
  uploadId: number | undefined,
  changes: Changes,
): Promise<void> {
  const { bowler, baker, balls, rules = "tenpin", series, week, number } = result;
  // A Baker game is a team's, and on nobody's record.
  const bowlerId = bowler === null || baker ? null : await bowlerOf(draft, bowler, changes);
  const origin = { uploadId, series, week, number };
  if (!balls) return void changes.totalIds.push(addTotal(draft, result, bowlerId, origin));
  const game = await addGame(draft, result, gameFromBalls(rules, balls), bowlerId, origin);
  changes.gameIds.push(game.id);
  const total = await eraseReplaced(draft, result, bowlerId, game.pins);
  if (total) changes.replaced.push({ gameId: game.id, total });
}

async function bowlerOf(draft: Draft, name: string, { registered }: Changes): Promise<number> {
  const known = await bowlerNamed(draft, name);
  if (known !== null) return known;
  const { id } = await registerBowler(draft, name);
  registered.push(id);
  return id;
}

async function addGame(
  draft: Draft,
  { bowler, date, source, total, baker }: NewResult,
  game: Game,
  bowlerId: number | null,
  origin: Origin,
): Promise<{ id: number; pins: number }> {
  const line = bowlerId === null ? { name: bowler ?? GUEST, baker } : { bowlerId };
  const started = await startGame(draft, { rules: game.rules, date, source, origin, players: [line] });
  const entered = enterGame(draft, started, (started.state.players[0] as Player).id, game);
  const { pins } = entered.state.players[0] as Player;
  if (total !== undefined && total !== pins) throw invalid(`These balls make ${pins}, not ${total}.`);
  if (statusOf(entered.state) === "playing") abandonGame(draft, entered);
  return { id: entered.id, pins };
}

/** Gives what was erased. A total that has been corrected or deleted since the preview is no longer the same game. */
async function eraseReplaced(
  draft: Draft,
  { replaces, date }: NewResult,
  bowlerId: number | null,
  pins: number,
): Promise<Replacement["total"] | undefined> {
  const old = replaces === undefined ? null : await draft.get(totalLog, replaces);
  if (!old) return undefined;
  const { firstTotal: _first, ...facts } = old.state;
  const isSameDay = facts.date === date || (date === null && facts.undated);
  const owner = facts.bowlerId && (await findBowler(draft, facts.bowlerId)).id;
  if (!isSameDay || facts.total !== pins || owner !== bowlerId) return undefined;
  draft.erase(totalLog, old);
  return { ...facts, type: "recorded" };
}

function addTotal(draft: Draft, result: NewResult, bowlerId: number | null, origin: Origin): number {
  const { rules = "tenpin", date = dayOf(draft.now), total, source } = result;
  if (total === undefined) throw invalid("A game needs its total or its balls.");
  checkTotal({ rules, total });
  // The games of two days are two nights, whatever they share.
  const series = date === null ? origin.series : origin.series && `${date} ${origin.series}`;
  const undated = result.date === undefined || undefined;
  const facts = { bowlerId, rules, date, undated, total, source };
  return draft.create(totalLog, { type: "recorded", ...facts, ...origin, series }).id;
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
