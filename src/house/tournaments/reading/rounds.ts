import type { Night, Rounds } from "../../competitions/rounds.ts";
import type { Source } from "../../ledger/log.ts";
import { hasSquadBegun, squadScores } from "../lanes/squad-scores.ts";
import { roundOf, type TournamentState } from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";

export async function roundsOf(source: Source, id: number): Promise<Rounds> {
  const { state, version, changedAt } = await findTournament(source, id);
  const rounds = state.squads.map((squad) => ({
    id: squad.id,
    number: squad.id,
    name: squad.name,
    fixtureRound: roundOf(squad, squad.id),
    night: async () => squadNight(state, squad.id),
    hasBegun: () => hasSquadBegun(source, state, squad.id),
  }));
  return {
    id,
    version,
    changedAt,
    owner: { kind: "tournament", id },
    name: state.name,
    roundWord: "squad",
    hasHandicap: state.rules.base !== null,
    currency: state.rules.currency,
    rounds,
  };
}

/** Whoever has left the squad is absent from its games, wherever else they bowl. */
function squadNight(state: TournamentState, squadId: number): Night {
  const { games, bowlers } = squadScores(state, squadId);
  return {
    games,
    bowlers: new Map(bowlers.map((bowler) => [bowler.bowlerId, bowler])),
    takesSubstitutes: false,
    unlisted: () => ({ handicap: null, games: Array(games).fill("absent") }),
  };
}
