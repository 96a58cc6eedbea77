import type { Game, Rules } from "../../bowling/index.ts";
import { StatisticsTally } from "../../bowling/statistics.ts";
import type { BowlerRecord, Result } from "../../protocol/schemas/bowlers.ts";
import type { Occasion } from "../competitions/owner.ts";
import { OWNERS } from "../competitions/owners.ts";
import type { Fixture } from "../games/events.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Committed } from "../ledger/ledger.ts";
import { walk } from "../ledger/paging.ts";
import { Pacer } from "../pacer.ts";
import { bowlerView, findBowler } from "./bowlers.ts";
import { totalLists, totalLog } from "./totals.ts";

/** A game of the lanes with its balls, or a typed score or an imported total without them. */
type Played = ({ readonly balls: Game["balls"] } | { readonly total: number }) & {
  readonly rules: Rules;
  readonly date: string;
  readonly series?: string | undefined;
  readonly gameId: number | null;
  readonly occasion: Occasion | null;
};

/** A bowler's statistics under one set of rules: those given, or else those of the most games. */
export async function bowlerRecord(committed: Committed, id: number, wanted: Rules | undefined): Promise<BowlerRecord> {
  const bowler = await findBowler(committed, id);
  const byRules = new Map<Rules, RecordTally>();
  const pacer = new Pacer();
  for await (const played of playedBy(committed, id)) {
    const tally = byRules.get(played.rules) ?? new RecordTally();
    tally.add(played);
    byRules.set(played.rules, tally);
    await pacer.letOthersRun();
  }

  const mostPlayedFirst = [...byRules].sort(([, a], [, b]) => b.results.length - a.results.length);
  const rulesPlayed = mostPlayedFirst.map(([rules]) => rules);
  const rules = wanted ?? rulesPlayed[0] ?? "tenpin";
  const tally = byRules.get(rules) ?? new RecordTally();
  const results = tally.results.sort((a, b) => a.date.localeCompare(b.date));
  const games = results.flatMap(({ gameId, date, total }) => (gameId === null ? [] : { gameId, date, total }));
  return {
    ...bowlerView(bowler),
    rules,
    rulesPlayed,
    statistics: tally.figures.statistics,
    gamesWithBalls: results.filter(({ hasBalls }) => hasBalls).length,
    games: games.sort((a, b) => a.date.localeCompare(b.date) || a.gameId - b.gameId),
    results,
  };
}

class RecordTally {
  readonly figures = new StatisticsTally();
  readonly results: Result[] = [];

  add(played: Played): void {
    const { gameId, date, occasion } = played;
    // Several weeks may be typed on one day, and a night may run past midnight.
    const series = occasion ? `${occasion.kind} ${occasion.id} ${occasion.round}` : (played.series ?? date);
    const total = this.figures.add({ ...played, date: series });
    if (total === null) return;
    this.results.push({ date, total, gameId, hasBalls: "balls" in played, competition: occasion });
  }
}

/** Each of a bowler's games once. Those of competitions come last, each round's in the order of its games. */
async function* playedBy(committed: Committed, bowlerId: number): AsyncGenerator<Played> {
  const typed = await Promise.all(OWNERS.map((owner) => owner.typedResults(committed, bowlerId)));
  const typedOver = new Set(typed.flatMap((own) => own.typedOver));
  const inCompetitions: (Played & { occasion: Occasion })[] = [];
  const daysBowled = new Map<number | null, string>();

  for await (const { id: gameId, state } of walk(committed, gameLog, gameLists.bowler(bowlerId))) {
    if (typedOver.has(gameId)) daysBowled.set(gameId, state.date);
    const lines = state.players.filter(({ details }) => details.bowlerId === bowlerId);
    for (const player of lines) {
      // A Baker game is a team's, and says little of any one bowler.
      if (player.baker || !player.isOwnGame) continue;
      const played = { ...player.game, date: state.date, gameId };
      // A bowler whose own slot is typed over may bowl the same game in another.
      const isTypedOver = typedOver.has(gameId) && (lines.length === 1 || player.details.typed !== null);
      // A competition counts a game that was left within its tenth frame as a whole one. Open play does not.
      if (player.side === null && player.ballsForgone > 0) continue;
      if (!state.fixture || player.side === null) yield { ...played, occasion: null };
      else if (!isTypedOver) inCompetitions.push({ ...played, occasion: occasionOf(state.fixture) });
    }
  }
  // A correction changes a game's score, and not the day on which it was bowled.
  for (const result of typed.flatMap(({ results }) => results))
    inCompetitions.push({ ...result, date: daysBowled.get(result.gameId) ?? result.date });
  for await (const { state } of walk(committed, totalLog, totalLists.bowler(bowlerId)))
    yield { ...state, gameId: null, occasion: null };
  yield* inCompetitions.sort(({ occasion: a }, { occasion: b }) => a.id - b.id || a.round - b.round || a.game - b.game);
}

function occasionOf({ owner, title }: Fixture): Occasion {
  return { ...owner, name: title.name, round: title.round, game: title.game };
}
