import type { TypedResult, TypedResults } from "../../competitions/competition.ts";
import type { Source } from "../../ledger/log.ts";
import { titleOf } from "../lanes/lane-terms.ts";
import {
  entriesOfBowler,
  roundOf,
  type Series,
  type Stage,
  squadOf,
  stagesIn,
  type TournamentSnapshot,
  typedAt,
} from "../log/state.ts";
import { tournamentLists, tournamentLog } from "../log/tournament-log.ts";

/** A bowler's typed games in every tournament, and the lanes' games that typed scores have replaced. */
export async function typedResults(source: Source, bowlerId: number): Promise<TypedResults> {
  const found: TypedResults[] = [];
  for (const id of await source.listed(tournamentLists.bowler(bowlerId))) {
    const tournament = await source.get(tournamentLog, id);
    if (tournament) found.push(...typedIn(tournament, bowlerId));
  }
  return { results: found.flatMap(({ results }) => results), typedOver: found.flatMap(({ typedOver }) => typedOver) };
}

function typedIn(tournament: TournamentSnapshot, bowlerId: number): TypedResults[] {
  const found: TypedResults[] = [];
  for (const event of tournament.state.events) {
    const stages = stagesIn(tournament.state, event);
    for (const { id, bowlerIds } of entriesOfBowler(event, bowlerId)) {
      // A Baker game is a team's, and says little of any one bowler.
      for (const stage of stages.filter(({ rules }) => !rules.baker)) {
        for (const series of stage.series.get(id) ?? [])
          found.push(typedInSeries(tournament, stage, series, bowlerIds.indexOf(bowlerId)));
      }
    }
  }
  return found;
}

function typedInSeries({ id, state }: TournamentSnapshot, stage: Stage, series: Series, row: number): TypedResults {
  const results: TypedResult[] = [];
  const typedOver: number[] = [];
  const squad = squadOf(state, stage, series.entry);
  const round = roundOf(stage.place, squad?.id);
  for (const index of (series.typed[row] ?? []).keys()) {
    const score = typedAt(series, row, index + 1);
    const ownGame = series.gameIds[index] ?? null;
    if (score !== null && ownGame !== null) typedOver.push(ownGame);
    if (typeof score !== "number") continue;
    results.push({
      rules: state.rules.discipline,
      date: squad?.date ?? state.date,
      total: score,
      gameId: typeof series.lane[row]?.[index] === "number" ? ownGame : null,
      occasion: { kind: tournamentLog.name, id, name: titleOf(state, stage), round, game: index + 1 },
    });
  }
  return { results, typedOver };
}
