import { awardName, awardsEarned, awardsOffered, type BowledGame, ballFeats } from "../../league/honours/awards.ts";
import { isBowled } from "../../league/league.ts";
import { highestScore } from "../../league/rules.ts";
import { MAX_AWARDS_EARNED } from "../../protocol/limits.ts";
import type { Awards } from "../../protocol/schemas/league/handouts.ts";
import { playersBySide } from "../competitions/restate.ts";
import { gameLog } from "../games/game-log.ts";
import { type LeagueState, matchOfTeam, type Week } from "../leagues/log/state.ts";
import { Names } from "../leagues/reading/names.ts";
import { latestWeekOf } from "../leagues/reading/progress.ts";
import { slotResultsOf } from "../leagues/reading/slot-results.ts";
import type { Committed } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";
import { Pacer } from "../pacer.ts";
import { playedWeeks } from "./weeks.ts";

type GameWithId = BowledGame & { readonly gameId: number | null };

/** The awards earned so far, in the order of the weeks. Each week is judged by the awards in its own rules. */
export async function awardsOf(source: Committed, state: LeagueState): Promise<Awards> {
  const earned = await earnedIn(source, state);
  return {
    league: state.name,
    throughWeek: latestWeekOf(state),
    offered: awardsOffered(state.rules),
    earned: earned.slice(0, MAX_AWARDS_EARNED),
    cutShort: earned.length > MAX_AWARDS_EARNED,
  };
}

/** It stops once there are more than can be listed, since a low mark gives an award for every game. */
async function earnedIn(source: Committed, state: LeagueState): Promise<Awards["earned"]> {
  const names = await Names.of(source, state);
  const perfectScore = highestScore(state.rules);
  const pacer = new Pacer();
  const earned: Awards["earned"][number][] = [];
  for await (const { week, teams } of playedWeeks(state)) {
    for (const { team, lines, games: totals } of teams) {
      for (const [bowlerId, games] of await gamesByBowler(source, week, team)) {
        const rating = lines.find(({ bowler }) => bowler === bowlerId)?.rating;
        const average = rating && !rating.isNew ? rating.average : null;
        const night = { average, games, gamesInNight: totals.length, perfectScore };
        for (const own of awardsEarned(awardsOffered(week.rules), night)) {
          earned.push({
            name: awardName(own.award),
            ...own,
            week: week.number,
            date: week.date,
            bowler: names.namedBowler(bowlerId),
            team: names.namedTeam(team),
            gameId: games.find(({ number }) => number === own.game)?.gameId ?? null,
            average,
          });
        }
      }
      if (earned.length > MAX_AWARDS_EARNED) return earned;
      await pacer.letOthersRun();
    }
  }
  return earned;
}

/** The games that count for a team. A score that is typed over the lane's takes that game's balls out of account. */
async function gamesByBowler(source: Committed, week: Week, teamId: number): Promise<Map<number, GameWithId[]>> {
  const side = matchOfTeam(week, teamId)?.teams.indexOf(teamId) as number;
  const byBowler = new Map<number, GameWithId[]>();
  const results = slotResultsOf(week, teamId).sort((a, b) => a.game - b.game || a.slot - b.slot);
  for (const { bowlerId, slot, game: number, score, isTyped, lane } of results) {
    if (bowlerId === null || !isBowled(score)) continue;
    const gameId = lane && !isTyped ? lane.gameId : null;
    const sides = gameId === null ? null : await featsIn(source, gameId);
    const bowled = {
      number,
      score: typeof score === "number" ? score : null,
      balls: sides?.[side]?.[slot - 1] ?? null,
      gameId: sides && gameId,
    };
    byBowler.set(bowlerId, [...(byBowler.get(bowlerId) ?? []), bowled]);
  }
  return byBowler;
}

/** By side and slot, or null if the game is gone. A season's games are not all scored again when one of them changes. */
const featsIn = projection("feats in a game", async (source: Committed, gameId: number) => {
  for await (const { state } of source.each(gameLog, [gameId]))
    return playersBySide(state).map((side) => side.map(({ scored }) => ballFeats(scored.deliveries)));
  return null;
});
