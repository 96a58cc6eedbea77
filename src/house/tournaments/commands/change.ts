import type { Draft } from "../../ledger/draft.ts";
import { letLanesFollow } from "../lanes/lanes-follow.ts";
import type { TournamentFact } from "../log/facts.ts";
import type { LaneGame, TournamentSnapshot, TournamentState } from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";

/**
 * Every change to a tournament passes through here. A command only decides on its facts. This adds them, and brings into
 * line the games that they bear on.
 */
export async function applyToTournament(
  draft: Draft,
  before: TournamentSnapshot,
  facts: readonly TournamentFact[],
): Promise<TournamentSnapshot> {
  const tournament = appendAll(draft, before, facts);
  const games = new Set(facts.flatMap((fact) => gamesAffectedBy(fact, tournament.state)));
  return appendAll(draft, tournament, await letLanesFollow(draft, tournament, games));
}

export function appendAll(
  draft: Draft,
  before: TournamentSnapshot,
  facts: readonly TournamentFact[],
): TournamentSnapshot {
  let tournament = before;
  for (const fact of facts) tournament = draft.append(tournamentLog, tournament, fact);
  return tournament;
}

/**
 * Games on the lanes follow every change. One that has left them is restated only when its own scores or entries change,
 * since a new base would otherwise rewrite a whole tournament's games in one commit.
 */
function gamesAffectedBy(fact: TournamentFact, { games, events }: TournamentState): LaneGame[] {
  const withIds = (ids: readonly (number | null)[]): LaneGame[] => ids.flatMap((id) => (id && games.get(id)) || []);
  const onLanes = (): LaneGame[] => games.values().filter(({ lanes }) => lanes.length > 0);
  function ofEntries(eventId: number, entries: readonly number[]): LaneGame[] {
    const stages = events.find(({ id }) => id === eventId)?.stages ?? [];
    const series = stages.flatMap((stage) => entries.flatMap((entry) => stage.series.get(entry) ?? []));
    return withIds(series.flatMap(({ gameIds }) => gameIds));
  }

  switch (fact.type) {
    case "game-opened":
      return withIds([fact.game.gameId]);
    case "lane-reported":
      return withIds([fact.gameId]);
    case "typed":
      return ofEntries(fact.event, [fact.entry]);
    case "entry-removed":
      return ofEntries(fact.event, [fact.entry]);
    case "entries-set": {
      const ids = fact.entries.map(({ id }) => id);
      return [...onLanes(), ...ofEntries(fact.event, ids)];
    }
    case "described":
    case "event-set":
    case "bowlers-set":
    case "bowler-named":
    case "squad-set":
      return onLanes();
    default:
      return [];
  }
}
