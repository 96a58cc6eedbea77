import type { Competition, Membership } from "../competitions/competition.ts";
import { gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { mailLog } from "../mail/mail-log.ts";
import { bookLog } from "../money/book-log.ts";
import { potsLog } from "../pots/pots-log.ts";
import { applyToLeague } from "./commands/change.ts";
import { contentsOf, resume, takeBack } from "./commands/deleting.ts";
import { isGameOfTonight } from "./lanes/lanes-follow.ts";
import { games, withGuestsRegistered } from "./lanes/owner.ts";
import { findLeague, leagueLists, leagueLog } from "./log/league-log.ts";
import { followMerge } from "./log/merging.ts";
import { type LeagueState, latestRosterOf } from "./log/state.ts";
import { typedResults } from "./reading/bowler-record.ts";
import { roundsOf } from "./reading/rounds.ts";

export const leagues: Competition<LeagueState> = {
  log: leagueLog,
  otherLogs: [mailLog, bookLog],
  find: findLeague,
  games,
  bowlers: { followRename, followMerge, competitionsOf, typedResults, roundInWords: (week) => `week ${week}` },
  roundsOf,
  live: {
    list: "leagues",
    topics: [
      { name: "league", restsOn: [leagueLog, gameLog], notice: () => ({ type: "league" }) },
      // A ball that settles a score changes the league's own log, so the standings need not hear of games.
      {
        name: "standings",
        restsOn: [leagueLog, potsLog],
        notice: (leagueId) => ({ type: "standings", leagueId }),
        takesSeveralIds: true,
      },
      { name: "book", restsOn: [bookLog], notice: (leagueId) => ({ type: "book", leagueId }), isPrivate: true },
    ],
  },
  bin: {
    contentsOf,
    resume,
    takeBack: async (draft, game, fixture) => takeBack(draft, await withGuestsRegistered(draft, game), fixture),
  },
};

async function followRename(draft: Draft, bowlerId: number): Promise<void> {
  for (const id of await draft.listed(leagueLists.bowler(bowlerId))) {
    const league = await findLeague(draft, id);
    await applyToLeague(draft, league, [{ type: "bowler-renamed", bowlerId }], isGameOfTonight(league.state));
  }
}

async function competitionsOf(source: Source, bowlerId: number): Promise<Membership[]> {
  const found: Membership[] = [];
  for (const id of await source.listed(leagueLists.bowler(bowlerId))) {
    const state = (await source.get(leagueLog, id))?.state;
    if (!state) continue;
    const teams = state.teams.filter((team) => latestRosterOf(state, team.id).includes(bowlerId));
    const team = teams.find(({ id }) => state.rosters.has(id)) ?? teams[0];
    found.push({ id, name: state.name, team: team?.name ?? null });
  }
  return found;
}
