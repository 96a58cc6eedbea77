import { nameOfBowler } from "../bowlers/bowlers.ts";
import type { Competition, Membership } from "../competitions/competition.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { potsLog } from "../pots/pots-log.ts";
import { applyToTournament } from "./commands/change.ts";
import { contentsOf, resume, takeBack } from "./commands/deleting.ts";
import { games } from "./lanes/owner.ts";
import { followMerge } from "./log/merging.ts";
import { entriesOfBowler, nameOfEntry, type TournamentState } from "./log/state.ts";
import { findTournament, tournamentLists, tournamentLog } from "./log/tournament-log.ts";
import { roundsOf } from "./reading/rounds.ts";
import { typedResults } from "./reading/typed-results.ts";

export const tournaments: Competition<TournamentState> = {
  log: tournamentLog,
  otherLogs: [],
  find: findTournament,
  games,
  bowlers: { followRename, followMerge, competitionsOf, typedResults, roundInWords: () => "one series" },
  roundsOf,
  live: {
    list: "tournaments",
    topics: [
      {
        name: "tournament",
        restsOn: [tournamentLog, potsLog],
        notice: (tournamentId) => ({ type: "tournament", tournamentId }),
        takesSeveralIds: true,
      },
    ],
  },
  bin: { contentsOf, resume, takeBack },
};

async function followRename(draft: Draft, bowlerId: number): Promise<void> {
  const named = { type: "bowler-named", bowlerId, name: await nameOfBowler(draft, bowlerId) } as const;
  for (const id of await draft.listed(tournamentLists.bowler(bowlerId)))
    await applyToTournament(draft, await findTournament(draft, id), [named]);
}

async function competitionsOf(source: Source, bowlerId: number): Promise<Membership[]> {
  const found: Membership[] = [];
  for (const id of await source.listed(tournamentLists.bowler(bowlerId))) {
    const { state } = await findTournament(source, id);
    const own = state.events.flatMap((event) => entriesOfBowler(event, bowlerId));
    const team = own.find(({ bowlerIds }) => bowlerIds.length > 1);
    if (own.length > 0) found.push({ id, name: state.name, team: team ? nameOfEntry(state, team.id) : null });
  }
  return found;
}
