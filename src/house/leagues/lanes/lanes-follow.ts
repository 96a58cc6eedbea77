import { isDeepStrictEqual } from "node:util";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import { playersBySide, restate } from "../../competitions/restate.ts";
import type { Fixture, Terms } from "../../games/events.ts";
import type { Player } from "../../games/player.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Pacer } from "../../pacer.ts";
import { leagueLog } from "../log/league-log.ts";
import {
  findTeam,
  type LaneGame,
  type LeagueSnapshot,
  type LeagueState,
  matchesIn,
  type ScheduledMatch,
  type Week,
} from "../log/state.ts";
import { type CountedSide, type CountedSlot, countedSidesOf, slotsInGame } from "../reading/lane-figures.ts";
import { hasMakeUps, type RatedWeek, ratedWeekOf, type Scorebook, scorebookOf } from "../reading/season.ts";

// Tonight's games follow every change to their league. An older game is restated only when a score of its own match
// changes, since a new base would otherwise rewrite a whole season of games in one commit.

/** Says of a game that it needs restating for a reason which the league's state does not show. */
export type IsAffected = (game: LaneGame) => boolean;

/** A week is tonight's if it has a game on a lane, or was the last to be opened. */
function isTonight({ onLanes, lastOpenedWeek }: LeagueState, { id }: Week): boolean {
  return id === lastOpenedWeek || [...onLanes.values()].includes(id);
}

export async function letLanesFollow(
  draft: Draft,
  before: LeagueState,
  league: LeagueSnapshot,
  isAffected: IsAffected,
  pacer?: Pacer,
): Promise<void> {
  const after = league.state;
  const [ratedBefore, ratedAfter] = [weekRaterOf(before), weekRaterOf(after)];
  const haveNamesChanged = before.name !== after.name || before.teams !== after.teams;
  // Whether anything has changed that the week at hand rests on.
  let haveInputsChanged = haveNamesChanged || before.start !== after.start || before.forecasts !== after.forecasts;
  for (const week of after.weeks) {
    const was = before.weeks.find(({ id }) => id === week.id);
    const tonight = isTonight(after, week);
    const mayAllDiffer =
      tonight && (haveInputsChanged || !was || haveTermsChanged(was, week) || restsOnMakeUps(before, after));
    const isNewlyTonight = tonight && !isTonight(before, week);
    for (const match of matchesIn(week)) {
      if (match.games.length === 0) continue;
      const old = was && matchesIn(was).find(({ id }) => id === match.id);
      const isStale =
        !was ||
        !old ||
        isNewlyTonight ||
        // A game that was bowled ahead on the lanes shows its week's number.
        was.number !== week.number ||
        haveScoresChanged([was, old], [week, match]) ||
        match.games.some(isAffected) ||
        (mayAllDiffer &&
          !isDeepStrictEqual(
            shownOnLanes(before, ratedBefore(was), old),
            shownOnLanes(after, ratedAfter(week), match),
          ));
      if (!isStale) continue;
      await restateMatch(draft, league, ratedAfter(week), match);
      await pacer?.letOthersRun();
    }
    // Every later week's averages rest on this one.
    if (week !== was) haveInputsChanged = true;
  }
}

/** With a make-up that counts as bowled, a week can rest on later ones too. */
const restsOnMakeUps = (before: LeagueState, after: LeagueState): boolean =>
  before.weeks !== after.weeks && (hasMakeUps(before) || hasMakeUps(after));

/** Most changes touch no game, so nothing is worked out until a week is asked for. */
function weekRaterOf(state: LeagueState): (week: Week) => RatedWeek {
  let scorebook: Scorebook | undefined;
  let last: RatedWeek | undefined;
  return (week) => {
    scorebook ??= scorebookOf(state);
    if (last?.week !== week) last = ratedWeekOf(scorebook, week);
    return last;
  };
}

export function isGameOfTonight(state: LeagueState): IsAffected {
  const tonight = state.weeks.filter((week) => isTonight(state, week));
  const games = new Set(tonight.flatMap(matchesIn).flatMap((match) => match.games));
  return (game) => games.has(game);
}

function haveTermsChanged(was: Week, week: Week): boolean {
  return (["number", "rules", "enteringAverages", "categories", "lock"] as const).some((key) => was[key] !== week[key]);
}

function haveScoresChanged([was, old]: [Week, ScheduledMatch], [week, match]: [Week, ScheduledMatch]): boolean {
  return old.games !== match.games || match.teams.some((team) => was.typed.get(team) !== week.typed.get(team));
}

/** All that the league says of a match's games, but for its bowlers' names. */
function shownOnLanes(state: LeagueState, rated: RatedWeek, match: ScheduledMatch): unknown {
  const names = match.teams.map((team) => findTeam(state, team).name);
  const sides = countedSidesOf(rated, match).map(({ slots, result }) => [slots, result.forfeited]);
  return [state.name, state.forecasts, rated.week.number, names, sides];
}

export function fixtureOf({ id, state }: LeagueSnapshot, week: Week, { teams }: ScheduledMatch, game: number): Fixture {
  const title = { name: state.name, round: week.number, game, of: state.gamesPerNight };
  return {
    owner: { kind: leagueLog.name, id },
    round: week.id,
    title: state.forecasts ? title : { ...title, hidesForecasts: true },
    sides: teams.map((team) => ({ ...findTeam(state, team), forfeited: false })),
  };
}

export async function restateMatch(
  draft: Draft,
  league: LeagueSnapshot,
  rated: RatedWeek,
  match: ScheduledMatch,
): Promise<void> {
  const counted = countedSidesOf(rated, match);
  for (const { gameId, number } of match.games) {
    const game = await findGame(draft, gameId);
    const sides = counted.map((side) => sideOf(league.state, side, number));
    const terms = new Map<Player, Terms>();
    for (const [side, players] of playersBySide(game.state).entries()) {
      const own = counted[side];
      if (!own) continue;
      const team = findTeam(league.state, own.teamId).name;
      for (const slot of slotsInGame(own, number)) {
        const player = players[slot.slot - 1];
        if (player) terms.set(player, await termsFor(draft, player, team, slot));
      }
    }
    restate(draft, game, { ...fixtureOf(league, rated.week, match, number), sides }, terms);
  }
}

function sideOf(state: LeagueState, { teamId, result }: CountedSide, game: number): Fixture["sides"][number] {
  return { ...findTeam(state, teamId), forfeited: result.forfeited.includes(game) };
}

async function termsFor(draft: Draft, player: Player, team: string, slot: CountedSlot): Promise<Terms> {
  const nameOf = async (id: number | null | undefined): Promise<string | null> => (id ? nameOfBowler(draft, id) : null);
  const { bowlerId, counted, isTyped } = slot;
  const typed = isTyped && counted !== null ? { bowlerId, name: await nameOf(bowlerId), score: counted } : null;
  return {
    name: await nameOf(slot.lane?.bowlerId),
    team,
    handicap: slot.handicap,
    absentScore: player.missesFrames && !typed ? slot.absentScore : null,
    // The league needs a score for every slot, so a skip only lets the others go ahead.
    awaited: player.skipped,
    typed,
  };
}
