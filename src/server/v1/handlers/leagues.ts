import { findLeague, type LeagueSnapshot, leagueLog } from "../../../house/leagues/league-log.ts";
import { openNight } from "../../../house/leagues/night.ts";
import { previewLeague } from "../../../house/leagues/preview.ts";
import { changeLeague, changeTeam, createLeague, enterAverage } from "../../../house/leagues/setup.ts";
import { typeScores } from "../../../house/leagues/typed-scores.ts";
import { leagueView, versionOf, weeklySheet, weekView } from "../../../house/leagues/views.ts";
import { changeWeek } from "../../../house/leagues/weeks.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import { historyOf } from "../../../house/ledger/history.ts";
import { pageOf } from "../../../house/ledger/paging.ts";
import type { LeagueVersion } from "../../../protocol/schemas/leagues.ts";
import type { Context } from "../../context.ts";
import { checkIfMatch } from "../../etags.ts";
import { HttpError } from "../../problems.ts";
import { asValue } from "../../writes.ts";
import { type Addressed, type Handlers, read, type WriteSender, write, writeAs } from "../handler.ts";

const asLeague: WriteSender<LeagueVersion, LeagueVersion> = {
  ...asValue(),
  send: (reply, version) => void reply.header("etag", version.etag).send(version),
};

async function leagueToChange(draft: Draft, { params, request }: Addressed<"id">): Promise<LeagueSnapshot> {
  const league = await findLeague(draft, params.id);
  checkIfMatch(request, league);
  return league;
}

function rulesIn(json = "{}"): object {
  try {
    return Object(JSON.parse(json));
  } catch {
    throw new HttpError(400, "invalid-request", '"rules" in the query must be JSON.');
  }
}

export const leagues = ({ seasons, settings }: Context): Handlers<"leagues"> => ({
  list: read(async (committed, { query }) => {
    const { logs, next } = await pageOf(committed, leagueLog, { from: "leagues", newestFirst: true, ...query });
    return { leagues: logs.map(({ id, state }) => ({ id, name: state.name })), next };
  }),
  get: read(async (committed, { params }) => {
    const league = await findLeague(committed, params.id);
    return leagueView(league, await seasons.of(committed, league));
  }),
  sheet: read(async (committed, { params, query }) => {
    const league = await findLeague(committed, params.id);
    return weeklySheet(await seasons.of(committed, league), query.week);
  }),
  week: read(async (committed, { params }) => {
    const league = await findLeague(committed, params.id);
    return weekView(league, await seasons.of(committed, league), params.week);
  }),
  history: read(async (committed, { params }) =>
    historyOf(committed, leagueLog, (await findLeague(committed, params.id)).id),
  ),
  preview: read((_committed, { query, body }) =>
    previewLeague(Buffer.isBuffer(body) ? body : Buffer.alloc(0), rulesIn(query.rules)),
  ),

  create: writeAs(asLeague, async (draft, { body }) => versionOf(await createLeague(draft, body))),
  change: writeAs(asLeague, async (draft, call) =>
    versionOf(changeLeague(draft, await leagueToChange(draft, call), call.body)),
  ),
  changeTeam: writeAs(asLeague, async (draft, call) =>
    versionOf(await changeTeam(draft, await leagueToChange(draft, call), call.params.team, call.body)),
  ),
  enterAverage: writeAs(asLeague, async (draft, call) =>
    versionOf(await enterAverage(draft, await leagueToChange(draft, call), call.body)),
  ),
  changeWeek: writeAs(asLeague, async (draft, call) => {
    const league = await leagueToChange(draft, call);
    return versionOf(changeWeek(draft, league, await seasons.of(draft, league), call.params.week, call.body));
  }),
  openNight: writeAs(asLeague, async (draft, call) => {
    const league = await leagueToChange(draft, call);
    const season = await seasons.of(draft, league);
    return versionOf(await openNight(draft, league, season, call.params.week, call.body, settings.lanes));
  }),
  typeScores: writeAs(asLeague, async (draft, call) => {
    const { week, team } = call.params;
    return versionOf(await typeScores(draft, seasons, await leagueToChange(draft, call), week, team, call.body));
  }),
  delete: write(async (draft, call) => draft.erase(leagueLog, await leagueToChange(draft, call))),
});
