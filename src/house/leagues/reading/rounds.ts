import type { Score as LeagueScore } from "../../../league/index.ts";
import type { Score } from "../../../tournament/tournament.ts";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Night, NightBowler, Rounds } from "../../competitions/rounds.ts";
import type { Source } from "../../ledger/log.ts";
import { bookLog } from "../../money/book-log.ts";
import { findLeague } from "../log/league-log.ts";
import { type LeagueState, lineupOf, matchOfTeam, rosterOnNight, type Week } from "../log/state.ts";
import { hasBegun, teamsScheduledIn } from "./progress.ts";
import { ratingsBefore } from "./season.ts";
import { slotResultsOf } from "./slot-results.ts";

export async function roundsOf(source: Source, id: number): Promise<Rounds> {
  const { state, version, changedAt } = await findLeague(source, id);
  const weeks = state.weeks.filter(({ matches }) => matches?.length !== 0);
  const rounds = weeks.map((week) => ({
    id: week.id,
    number: week.number,
    name: `Week ${week.number}`,
    fixtureRound: week.id,
    night: () => leagueNight(source, state, week),
    hasBegun: async () => hasBegun(state, week),
  }));
  return {
    id,
    version,
    changedAt,
    owner: { kind: "league", id },
    name: state.name,
    roundWord: "week",
    hasHandicap: state.rules.base !== null,
    currency: (await source.get(bookLog, id))?.state.terms.currency ?? null,
    isCurrencyPrivate: true,
    rounds,
  };
}

async function leagueNight(source: Source, state: LeagueState, week: Week): Promise<Night> {
  const numbers = Array.from({ length: state.gamesPerNight }, (_, index) => index + 1);
  const scores = new Map<number, Score[]>();
  const unfinished = new Set<number>();
  const underWay = new Set<number>();
  for (const team of teamsScheduledIn(week)) {
    const results = slotResultsOf(week, team);
    const hasBalls = matchOfTeam(week, team)?.games.some(({ isIdle }) => !isIdle);
    const isOver = numbers.map((game) => {
      const slots = results.filter((result) => result.game === game);
      const slotCount = Math.max(1, lineupOf(week, team).length);
      return slots.length >= slotCount && slots.every(({ score }) => score !== null);
    });
    for (const game of numbers) if (!isOver[game - 1]) unfinished.add(game);
    for (const id of new Set([...rosterOnNight(week, team), ...results.map(({ bowlerId }) => bowlerId)])) {
      if (id === null) continue;
      if (hasBalls) underWay.add(id);
      const games = numbers.map((game) => {
        const own = results.find((result) => result.bowlerId === id && result.game === game);
        const satOut = isOver[game - 1] ? "absent" : null;
        return eitherOf(own ? ownPins(own.score) : satOut, scores.get(id)?.[game - 1]);
      });
      scores.set(id, games);
    }
  }

  const ratingOf = ratingsBefore(state, week);
  const handicapOf = (id: number): number | null => ratingOf(id)?.handicap ?? null;
  const bowlers = new Map<number, NightBowler>();
  for (const [bowlerId, games] of scores) {
    const name = await nameOfBowler(source, bowlerId);
    bowlers.set(bowlerId, {
      bowlerId,
      name,
      handicap: handicapOf(bowlerId),
      games,
      isUnderWay: underWay.has(bowlerId),
    });
  }
  const missed = numbers.map((game) => (unfinished.has(game) ? null : "absent"));
  const unlisted: Night["unlisted"] = (id) => ({ handicap: handicapOf(id), games: missed });
  return { games: numbers.length, bowlers, takesSubstitutes: true, unlisted };
}

/** Only pins that were bowled count, and never what the league credits for a missed game or frame. */
function ownPins(score: LeagueScore | null): Score {
  if (typeof score === "string") return "absent";
  return score === null || typeof score === "number" ? score : score.pins;
}

/** One team's member may substitute for another, and is then absent from one team only. */
function eitherOf(score: Score, other: Score | undefined): Score {
  if (other === undefined || typeof score === "number") return score;
  return other === "absent" ? score : other;
}
