import { addTeam, dropTeam } from "../../../house/leagues/commands/membership.ts";
import { sizeLineup } from "../../../house/leagues/commands/teams.ts";
import { typeScores } from "../../../house/leagues/commands/typed-scores.ts";
import { findLeague } from "../../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../../house/leagues/log/state.ts";
import { versionOf } from "../../../house/leagues/reading/views.ts";
import { postponeWeek, setHolidays } from "../../../house/leagues/schedule/calendar.ts";
import { resultsChanged, weeksChanged } from "../../../house/leagues/schedule/consequences.ts";
import { addWeeks, removeWeek } from "../../../house/leagues/schedule/length.ts";
import type { Scheduler } from "../../../house/leagues/schedule/pairing.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import type { SeasonChange } from "../../../protocol/schemas/seasons.ts";
import type { Context } from "../../context.ts";
import { type Call, type Handler, type Handlers, read, writeAs } from "../handler.ts";
import { asTagged, change, leagueToChange } from "./leagues.ts";

/** The handler of a change to the schedule. A preview runs the very same command, and keeps nothing. */
function reschedule<Given extends Call<"id", unknown, { readonly preview?: boolean | undefined }>>(
  command: (draft: Draft, league: LeagueSnapshot, call: Given) => Promise<LeagueSnapshot>,
): Handler<Given, SeasonChange> {
  return writeAs<Given, SeasonChange, SeasonChange>(asTagged(), async (draft, call) => {
    const { preview } = call.body;
    const before = await leagueToChange(draft, call);
    const run = (on: Draft): Promise<LeagueSnapshot> => command(on, before, call);
    const after = await (preview ? draft.suppose(run) : run(draft));
    return { ...versionOf(preview ? before : after), weeks: weeksChanged(before.state, after.state) };
  });
}

export function seasons({ ledger, worker }: Context): Handlers<"seasons"> {
  const scheduler: Scheduler = (season) => worker.run("pairSeason", season);
  return {
    addTeam: reschedule((draft, league, { body }) => addTeam(draft, league, body, scheduler)),
    dropTeam: reschedule((draft, league, { params, body }) =>
      dropTeam(draft, league, params.team, body.fromWeek, scheduler),
    ),
    sizeLineup: change((draft, league, { body }) => sizeLineup(draft, league, body)),
    addWeeks: reschedule((draft, league, { body }) => addWeeks(draft, league, body, scheduler)),
    removeWeek: reschedule((draft, league, { params }) => removeWeek(draft, league, params.week)),
    postpone: reschedule((draft, league, { params, body }) => postponeWeek(draft, league, params.week, body)),
    setHolidays: reschedule((draft, league, { body }) => setHolidays(draft, league, body.dates)),

    previewScores: read(async (_committed, { params: { id, week, team }, body }) => {
      // Only the command needs the write lock. The two seasons are worked out afterwards, in slices.
      const { before, after } = await ledger.write(async (draft) => {
        const before = await findLeague(draft, id);
        return { before, after: await draft.suppose((on) => typeScores(on, before, week, team, body)) };
      });
      return { results: await resultsChanged(before.state, after.state, week) };
    }),
  };
}
