import type { Night, Rounds } from "../../competitions/rounds.ts";
import type { Source } from "../../ledger/log.ts";
import { memoize } from "../../memoize.ts";
import { hasSquadBegun, squadScores } from "../lanes/squad-scores.ts";
import { roundOf, type TournamentState } from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";

const nightsOf = memoize((_: TournamentState) => new Map<number, Night>());

export async function roundsOf(source: Source, id: number): Promise<Rounds> {
  const { state } = await findTournament(source, id);
  const rounds = state.squads.map((squad) => ({
    id: squad.id,
    number: squad.id,
    name: squad.name,
    fixtureRound: roundOf(squad, squad.id),
    async night(): Promise<Night> {
      const night = nightsOf(state).get(squad.id) ?? squadNight(state, squad.id);
      nightsOf(state).set(squad.id, night);
      return night;
    },
    hasBegun: () => hasSquadBegun(source, state, squad.id),
  }));
  return {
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
