import type { Competition as CompetitionId } from "../../protocol/schemas/house.ts";
import { counted } from "../../reports/words.ts";
import { catchUpWithMerges } from "../bowlers/merge-logs.ts";
import { competitionOf } from "../competitions/all.ts";
import { release } from "../competitions/restate.ts";
import { gameLog } from "../games/game-log.ts";
import { findGame } from "../games/queries.ts";
import { changeKeysOf } from "../keys/keys.ts";
import type { Draft } from "../ledger/draft.ts";
import { potsLists, potsLog } from "../pots/pots-log.ts";
import { type ItemSnapshot, noteParting, type Parting, placeOf, type Thing } from "./bin-log.ts";
import { findItemOf, putInBin, takeOutOfBin } from "./items.ts";
import { rejoin } from "./rejoin.ts";

/**
 * Moves a competition to the bin with its typed scores, its money, its pots and its keys. Its games are kept. Those on the
 * lanes, and those with a typed score, become ordinary games now. Any other does when it is next changed.
 */
export async function deleteCompetition(draft: Draft, thing: CompetitionId): Promise<void> {
  const { find, bin, otherLogs } = competitionOf(thing);
  const { name } = (await find(draft, thing.id)).state;
  const contents = await bin.contentsOf(draft, thing.id);
  const logs: Thing[] = [thing];
  for (const kind of otherLogs) if (await draft.get(kind, thing.id)) logs.push({ kind: kind.name, id: thing.id });
  const pots = (await draft.listed(potsLists.owner(thing))).map((id) => ({ kind: potsLog.name, id }));
  const keyCount = await changeKeysOf(draft, thing, "suspended");
  const holds = [...contents.holds];
  if (pots.length > 0) holds.push(`the side pots of ${counted(pots.length, "night")}`);
  if (keyCount > 0) holds.push(counted(keyCount, "key"));
  await putInBin(draft, { thing, name, holds, logs: [...logs, ...pots] });

  for (const id of contents.gamesToRelease) {
    const game = await findGame(draft, id);
    await noteParting(draft, id, placeOf(game), release(draft, game).version);
  }
}

/** Brings a competition back, and tells it what became of its games and its bowlers meanwhile. */
export async function restoreCompetition(draft: Draft, thing: CompetitionId): Promise<ItemSnapshot> {
  const item = await findItemOf(draft, thing);
  await takeOutOfBin(draft, item);
  await changeKeysOf(draft, thing, "resumed");

  const deleted: number[] = [];
  const changed: Parting[] = [];
  for (const parting of item.state.partings) {
    const { gameId, place, releasedAt } = parting;
    const game = await draft.get(gameLog, gameId);
    if (!game) deleted.push(gameId);
    else if (game.version !== releasedAt) changed.push(parting);
    else {
      const lines = place.lines.map(({ playerId, terms }) => ({ playerId, terms }));
      draft.append(gameLog, game, { type: "restated", fixture: place.fixture, lines });
    }
  }
  // It lets go of all the changed games and takes each back alone, so that one which no longer fits holds up no other.
  await competitionOf(thing).bin.resume(draft, thing.id, { deleted, changed: changed.map(({ gameId }) => gameId) });
  for (const log of item.state.logs) await catchUpWithMerges(draft, log);
  for (const { gameId, place } of changed) await rejoin(draft, await findGame(draft, gameId), place);
  return item;
}
