import { dayOfLine, isBowled } from "../../../league/league.ts";
import { dayOf } from "../../calendar.ts";
import type { TypedResult, TypedResults } from "../../competitions/competition.ts";
import type { Source } from "../../ledger/log.ts";
import { leagueLists, leagueLog } from "../log/league-log.ts";
import { type LeagueSnapshot, matchOfTeam, type Week } from "../log/state.ts";
import { slotResultsOf } from "./slot-results.ts";

/** A bowler's typed games in every league, and the lanes' games that typed scores have replaced. */
export async function typedResults(source: Source, bowlerId: number): Promise<TypedResults> {
  const results: TypedResult[] = [];
  const typedOver: number[] = [];
  for (const id of await source.listed(leagueLists.bowler(bowlerId))) {
    const league = await source.get(leagueLog, id);
    if (!league) continue;
    for (const week of league.state.weeks) {
      const ofWeek = typedInWeek(league, week, bowlerId);
      results.push(...ofWeek.results);
      typedOver.push(...ofWeek.typedOver);
    }
  }
  return { results, typedOver };
}

function typedInWeek({ id, state }: LeagueSnapshot, week: Week, bowlerId: number): TypedResults {
  const results: TypedResult[] = [];
  const typedOver: number[] = [];
  for (const [teamId, night] of week.typed) {
    const isNamed = night.lines.some((line) => line.bowlerId === bowlerId);
    if (!isNamed && !matchOfTeam(week, teamId)?.games.length) continue;
    const own = night.lines.find((line) => line.bowlerId === bowlerId && line.games.some(isBowled));
    const day = dayOfLine(own ?? {}, night) ?? week.date;
    const date = day ?? dayOf(night.typedAt);
    const isUndated = day === null;
    for (const { isTyped, lane, game, score, bowlerId: scorer } of slotResultsOf(week, teamId)) {
      const ownGame = lane?.bowlerId === bowlerId ? lane.gameId : null;
      if (ownGame !== null && isTyped) typedOver.push(ownGame);
      if (!isTyped || scorer !== bowlerId || typeof score !== "number") continue;
      const occasion = { kind: leagueLog.name, id, name: state.name, round: week.number, game };
      // A pre-bowl only shows on the lanes. It was bowled in no game of the house.
      const gameId = typeof lane?.score === "number" ? ownGame : null;
      results.push({ rules: week.rules.discipline, date, isUndated, total: score, gameId, occasion });
    }
  }
  return { results, typedOver };
}
