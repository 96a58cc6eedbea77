import { askIfLeagueMeetsBookings } from "../../../../house/bookings/schedules.ts";
import type { LeagueCommand } from "../../../../house/leagues/commands/change.ts";
import { runOnLeague } from "../../../../house/leagues/commands/change.ts";
import { addTeam, dropTeam } from "../../../../house/leagues/commands/membership.ts";
import { sizeLineup } from "../../../../house/leagues/commands/teams.ts";
import { typeScores } from "../../../../house/leagues/commands/typed-scores.ts";
import { findLeague } from "../../../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../../../house/leagues/log/state.ts";
import { versionOf } from "../../../../house/leagues/reading/views.ts";
import { postponeWeek, setHolidays } from "../../../../house/leagues/schedule/calendar.ts";
import { resultsChanged, weeksChanged } from "../../../../house/leagues/schedule/consequences.ts";
import { addWeeks, removeWeek } from "../../../../house/leagues/schedule/length.ts";
import type { Scheduler } from "../../../../house/leagues/schedule/scheduler.ts";
import type { Draft } from "../../../../house/ledger/draft.ts";
import type { SeasonChange } from "../../../../protocol/schemas/league/seasons.ts";
import type { Context } from "../../../context.ts";
import { asTagged, type Call, type Handler, type Handlers, read, writeAs } from "../../handler.ts";
import { type CommandOf, change, leagueToChange } from "./leagues.ts";

/** The handler of a change to the schedule. A preview runs the very same command, and keeps nothing. */
function reschedule<Given extends Call<"id", unknown, { readonly preview?: boolean | undefined }>>(
  command: CommandOf<Given>,
  scheduler?: Scheduler,
): Handler<Given, SeasonChange> {
  return writeAs<Given, SeasonChange, SeasonChange>(asTagged(), async (draft, call) => {
    const { preview } = call.body;
    const before = await leagueToChange(draft, call);
    const run = (on: Draft): Promise<LeagueSnapshot> =>
      runOnLeague(on, before, (league) => command(league, call), scheduler);
    const after = await (preview ? draft.suppose(run) : run(draft));
    if (!preview) await askIfLeagueMeetsBookings(draft, before, after);
    return { ...versionOf(preview ? before : after), weeks: weeksChanged(before.state, after.state) };
  });
}

export function seasons({ ledger, worker }: Context): Handlers<"seasons"> {
  const scheduler: Scheduler = (season) => worker.run("pairSeason", season);
  return {
    addTeam: reschedule((league, { body }) => addTeam(league, body), scheduler),
    dropTeam: reschedule((league, { params, body }) => dropTeam(league, params.team, body.fromWeek), scheduler),
    sizeLineup: change((league, { body }) => sizeLineup(league, body)),
    addWeeks: reschedule((league, { body }) => addWeeks(league, body), scheduler),
    removeWeek: reschedule((league, { params }) => removeWeek(league, params.week)),
    postpone: reschedule((league, { params, body }) => postponeWeek(league, params.week, body), scheduler),
    setHolidays: reschedule((league, { body }) => setHolidays(league, body.dates)),

    previewScores: read(async (_committed, { params: { id, week, team }, body }) => {
      // Only the command needs the write lock. The two seasons are worked out afterwards, in slices.
      const { before, after } = await ledger.write(async (draft) => {
        const before = await findLeague(draft, id);
        const typing: LeagueCommand = (league) => typeScores(league, week, team, body);
        return { before, after: await draft.suppose((on) => runOnLeague(on, before, typing)) };
      });
      return { results: await resultsChanged(before.state, after.state, week) };
    }),
  };
}
