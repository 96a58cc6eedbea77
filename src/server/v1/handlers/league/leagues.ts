import { deleteCompetition } from "../../../../house/bin/competitions.ts";
import { askIfLeagueMeetsBookings } from "../../../../house/bookings/schedules.ts";
import { namesOfBowlers } from "../../../../house/bowlers/bowlers.ts";
import { isSameCompetition } from "../../../../house/keys/keys.ts";
import { adjustPoints } from "../../../../house/leagues/commands/adjustments.ts";
import type { LeagueCommand } from "../../../../house/leagues/commands/change.ts";
import { runOnLeague } from "../../../../house/leagues/commands/change.ts";
import type { LeagueAtHand } from "../../../../house/leagues/commands/command.ts";
import { createLeague } from "../../../../house/leagues/commands/create.ts";
import { enterAverage } from "../../../../house/leagues/commands/entering-averages.ts";
import { changeGroups } from "../../../../house/leagues/commands/groups.ts";
import { changeMasthead } from "../../../../house/leagues/commands/masthead.ts";
import { nextSeasonOf } from "../../../../house/leagues/commands/next-season.ts";
import { changeLeague } from "../../../../house/leagues/commands/settings.ts";
import { enterStart } from "../../../../house/leagues/commands/starting-figures.ts";
import { changeTeam } from "../../../../house/leagues/commands/teams.ts";
import { typeScores } from "../../../../house/leagues/commands/typed-scores.ts";
import { leagueFiles } from "../../../../house/leagues/import/spreadsheet.ts";
import { clearLanes } from "../../../../house/leagues/lanes/clear-lanes.ts";
import { openNight } from "../../../../house/leagues/lanes/open-night.ts";
import { editedVersionOf, findLeague, leagueLists, leagueLog } from "../../../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../../../house/leagues/log/state.ts";
import { leagueHistoryJson } from "../../../../house/leagues/reading/history.ts";
import { countedGame, leagueView, versionOf, weekView } from "../../../../house/leagues/reading/views.ts";
import { weeklySheet } from "../../../../house/leagues/reading/weekly-sheet.ts";
import type { Scheduler } from "../../../../house/leagues/schedule/scheduler.ts";
import { changeWeek } from "../../../../house/leagues/schedule/weeks.ts";
import type { Draft } from "../../../../house/ledger/draft.ts";
import { pageOfHeadings } from "../../../../house/ledger/paging.ts";
import { carryLeftOff } from "../../../../house/mail/mail-log.ts";
import { carryMembers } from "../../../../house/members/league-members.ts";
import { carryTerms } from "../../../../house/money/terms.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import { worksCounter } from "../../../../protocol/roles.ts";
import type { LeagueVersion, NewLeague } from "../../../../protocol/schemas/league/leagues.ts";
import { fileIn } from "../../../columns.ts";
import type { Context } from "../../../context.ts";
import { checkIfMatch } from "../../../etags.ts";
import { HttpError } from "../../../problems.ts";
import {
  type Addressed,
  asTagged,
  type Call,
  type Handler,
  type Handlers,
  readJson,
  write,
  writeAs,
} from "../../handler.ts";
import { historyView, view, viewOfLeague } from "../../views.ts";

const asLeague = asTagged<LeagueVersion>();

/** The `etag` of a reply's body outlasts the lanes' scores. That of its header does not, and is taken as well. */
export async function leagueToChange(draft: Draft, { params, request }: Addressed<"id">): Promise<LeagueSnapshot> {
  const league = await findLeague(draft, params.id);
  checkIfMatch(request, editedVersionOf(league), league);
  return league;
}

export type CommandOf<Given> = (league: LeagueAtHand, call: Given) => ReturnType<LeagueCommand>;

/** The handler of a write to the league that the path names. */
export function change<Given extends Call<"id">>(
  command: CommandOf<Given>,
  scheduler?: Scheduler,
): Handler<Given, LeagueVersion> {
  return writeAs<Given, LeagueVersion, LeagueVersion>(asLeague, async (draft, call) => {
    const before = await leagueToChange(draft, call);
    const after = await runOnLeague(draft, before, (league) => command(league, call), scheduler);
    await askIfLeagueMeetsBookings(draft, before, after);
    return versionOf(after);
  });
}

function rulesIn(json = "{}"): object {
  try {
    return Object(JSON.parse(json));
  } catch {
    throw new HttpError(400, "invalid-request", '"rules" in the query must be JSON.');
  }
}

export function leagues({ ledger, worker, options }: Context): Handlers<"leagues"> {
  /** The worker reads the JSON first, so that this thread parses only what makes a league within the limits. */
  async function create(draft: Draft, jsonOfLeague: () => Promise<string>): Promise<LeagueSnapshot> {
    const { given, plan } = await draft.outsideLock("plan", async () => {
      const json = await jsonOfLeague();
      const plan = await worker.run("planLeague", json);
      return { plan, given: JSON.parse(json) as NewLeague };
    });
    const league = await createLeague(draft, given, plan);
    await askIfLeagueMeetsBookings(draft, null, league);
    return league;
  }

  return {
    list: view(async (committed, { query }) => {
      const paging = { from: leagueLists.all, ...query };
      const { headings, next } = await pageOfHeadings<{ id: number; name: string }>(committed, leagueLog, paging);
      return { leagues: headings, next };
    }),
    get: viewOfLeague(leagueView),
    sheet: viewOfLeague((source, { state }, { query }) => weeklySheet(source, state, query.week)),
    week: viewOfLeague((source, league, { params }) => weekView(source, league, params.week)),
    game: viewOfLeague((source, league, { params }) => countedGame(source, league, params.gameId)),
    history: historyView(
      ({ request: { credential }, params: { id } }) =>
        worksCounter(credential) || isSameCompetition(credential.competition, { kind: "league", id }),
      async (committed, { params }, withAuthors) =>
        leagueHistoryJson(committed, await findLeague(committed, params.id), withAuthors),
    ),
    files: viewOfLeague((source, { state }) => leagueFiles(source, state)),
    preview: readJson(async (committed, { query: { rules, ...table }, body }) => {
      const knownNames = await namesOfBowlers(committed);
      return worker.run("previewLeague", {
        body: typeof body === "string" ? body : fileIn(body),
        rules: rulesIn(rules),
        ...table,
        knownNames,
      });
    }),
    previewStart: readJson((_committed, { query, body }) =>
      worker.run("previewStart", { file: fileIn(body), query: { ...query } }),
    ),
    readStart: readJson(async (committed, { params, query, body }) => {
      const { discipline } = (await findLeague(committed, params.id)).state.rules;
      return worker.run("previewStart", { file: fileIn(body), query: { ...query }, discipline });
    }),

    create: writeAs(asLeague, async (draft, { body }) =>
      versionOf(await create(draft, async () => String(body ?? ""))),
    ),
    nextSeason: writeAs(asLeague, async (draft, { params, body }) => {
      const last = await findLeague(draft, params.id);
      const league = await create(draft, async () =>
        JSON.stringify(await nextSeasonOf(await ledger.read(), last.state, body)),
      );
      await carryTerms(draft, params.id, league.id);
      await carryLeftOff(draft, params.id, league.id);
      await carryMembers(draft, last, league.id);
      return versionOf(league);
    }),
    enterStart: change(
      (league, { body }) => enterStart(league, body),
      (season) => worker.run("pairSeason", season),
    ),
    changeMasthead: change((league, { body }) => changeMasthead(league, body)),
    changeGroups: change((league, { body }) => changeGroups(league, body)),
    adjustPoints: change((league, { params, body }) => adjustPoints(league, params.week, params.team, body)),
    change: change((league, { body }) => changeLeague(league, body)),
    changeTeam: change((league, { params, body }) => changeTeam(league, params.team, body)),
    enterAverage: change((league, { body }) => enterAverage(league, body)),
    changeWeek: change((league, { params, body }) => changeWeek(league, params.week, body)),
    openNight: change(async (league, { params, body }) =>
      openNight(league, params.week, body, await laneCountOf(league.draft, options)),
    ),
    clearLanes: change((league, { params }) => clearLanes(league, params.week)),
    typeScores: change((league, { params, body }) => typeScores(league, params.week, params.team, body)),
    delete: write(async (draft, call) => {
      const { id } = await leagueToChange(draft, call);
      await deleteCompetition(draft, { kind: "league", id });
    }),
  };
}
