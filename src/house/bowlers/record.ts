import type { Rules } from "../../bowling/index.ts";
import { StatisticsTally } from "../../bowling/statistics.ts";
import type { BowlerRecord } from "../../protocol/schemas/bowlers.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Committed } from "../ledger/ledger.ts";
import { walk } from "../ledger/paging.ts";
import { bowlerView, findBowler } from "./bowlers.ts";

/** A bowler's statistics under one set of rules: those given, or else those of the most games. */
export async function bowlerRecord(books: Committed, id: number, wanted: Rules | undefined): Promise<BowlerRecord> {
  const bowler = await findBowler(books, id);
  const byRules = new Map<Rules, { tally: StatisticsTally; games: BowlerRecord["games"] }>();
  for await (const games of walk(books, gameLog, gameLists.bowler(id))) {
    for (const { id: gameId, state } of games) {
      const { date, rules } = state;
      for (const { entrant, game, isOwnGame } of state.players) {
        // A Baker game is a team's, and says little of any one bowler.
        if (entrant.bowlerId !== id || entrant.baker || !isOwnGame) continue;
        const record = byRules.get(rules) ?? { tally: new StatisticsTally(), games: [] };
        const total = record.tally.add({ ...game, date });
        if (total !== null) record.games.push({ gameId, date, total });
        byRules.set(rules, record);
      }
    }
  }
  const rulesPlayed = [...byRules].sort(([, a], [, b]) => b.games.length - a.games.length).map(([rules]) => rules);
  const rules = wanted ?? rulesPlayed[0] ?? "tenpin";
  const { tally = new StatisticsTally(), games = [] } = byRules.get(rules) ?? {};
  return {
    ...bowlerView(bowler),
    rules,
    rulesPlayed,
    statistics: tally.statistics,
    games: games.sort((a, b) => a.date.localeCompare(b.date)),
  };
}
