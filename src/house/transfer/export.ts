import { setImmediate as nextTurn } from "node:timers/promises";
import { gamesAsCsv, gamesCsvHeader } from "../../files/games/write.ts";
import type { Entry, Store } from "../../store/store.ts";
import { nameOfBowler } from "../bowlers/bowlers.ts";
import { totalLists, totalLog } from "../bowlers/totals.ts";
import { isoMoment } from "../calendar.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import { authorOf, unsigned } from "../ledger/authors.ts";
import { idsAt } from "../ledger/commits.ts";
import type { Committed } from "../ledger/log.ts";
import { walk } from "../ledger/paging.ts";
import { FORMAT } from "./format.ts";

/** Everything, as it stood at one moment, as JSON Lines in the format that the database has. */
export async function* exportHouse(store: Store): AsyncGenerator<string> {
  let count = 0;
  for await (const part of store.everything()) {
    if (Array.isArray(part)) {
      count += part.length;
      yield part.map(entryLine).join("");
    } else yield `${JSON.stringify({ format: FORMAT, version: part.format, ids: idsAt(part) })}\n`;
    await nextTurn();
  }
  yield `${JSON.stringify({ entries: count })}\n`;
}

/** The event is JSON already, and goes in as it was stored. */
function entryLine({ kind, id, version, at, event }: Entry): string {
  const head = JSON.stringify({ kind, id, version, at: isoMoment(at), madeBy: authorOf(event) });
  return `${head.slice(0, -1)},"event":${unsigned(event)}}\n`;
}

/** A row for each player's game that has a ball in it, and then one for each total. */
export async function* exportGames(committed: Committed): AsyncGenerator<string> {
  const withNights = await hasUndatedGames(committed);
  yield gamesCsvHeader({ withNights });
  for await (const { state } of walk(committed, gameLog, gameLists.all)) {
    const { date, origin } = state;
    const rows = [];
    for (const { isOwnGame, name: bowledAs, details, game, baker } of state.players) {
      if (!isOwnGame) continue;
      // A game keeps the name under which it was bowled, but a file must have each person under one name.
      const name = details.bowlerId === null ? bowledAs : await nameOfBowler(committed, details.bowlerId);
      rows.push({ name, date, game, baker: baker ?? undefined, series: origin?.series });
    }
    yield gamesAsCsv(rows, { withNights });
  }
  for await (const { state } of walk(committed, totalLog, totalLists.all)) {
    const { bowlerId, date, rules, total, series } = state;
    const name = bowlerId === null ? null : await nameOfBowler(committed, bowlerId);
    yield gamesAsCsv([{ name, date, game: { rules, total }, series }], { withNights });
  }
}

async function hasUndatedGames(committed: Committed): Promise<boolean> {
  for (const from of [gameLists.day(null), totalLists.day(null)])
    if ((await committed.page({ from, limit: 1 })).length > 0) return true;
  return false;
}
