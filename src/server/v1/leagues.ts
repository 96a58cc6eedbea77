import Type from "typebox";
import { findLeague, type LeagueSnapshot, leagueLog } from "../../house/leagues/league-log.ts";
import { openNight } from "../../house/leagues/night.ts";
import { previewLeague } from "../../house/leagues/preview.ts";
import { changeLeague, changeTeam, createLeague, enterAverage } from "../../house/leagues/setup.ts";
import { typeScores } from "../../house/leagues/typed-scores.ts";
import { leagueView, versionOf, weeklySheet, weekView } from "../../house/leagues/views.ts";
import { changeWeek } from "../../house/leagues/weeks.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import { historyOf } from "../../house/ledger/history.ts";
import { pageOf } from "../../house/ledger/paging.ts";
import { Exactly, Paging } from "../../protocol/schemas/common.ts";
import { History } from "../../protocol/schemas/games.ts";
import * as Schema from "../../protocol/schemas/leagues.ts";
import type { Context } from "../context.ts";
import { checkIfMatch } from "../etags.ts";
import { HttpError } from "../problems.ts";
import { type Answer, asValue } from "../writes.ts";
import type { Addressed, Routes } from "./routes.ts";

async function leagueToChange(draft: Draft, { params, request }: Addressed): Promise<LeagueSnapshot> {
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

export function leagueReads(routes: Routes, { seasons }: Context): void {
  routes.read(
    {
      route: "GET /leagues",
      name: "listLeagues",
      summary: "List leagues",
      query: Exactly(Paging),
      reply: Schema.Leagues,
    },
    async (books, { query }): Promise<Schema.Leagues> => {
      const { logs, next } = await pageOf(books, leagueLog, { from: "leagues", newestFirst: true, ...query });
      return { leagues: logs.map(({ id, state }) => ({ id, name: state.name })), next };
    },
  );

  routes.read(
    { route: "GET /leagues/:id", name: "getLeague", summary: "Read a league", reply: Schema.League },
    async (books, { params }) => {
      const league = await findLeague(books, params.id);
      return leagueView(league, await seasons.of(books, league));
    },
  );

  routes.read(
    {
      route: "GET /leagues/:id/sheet",
      name: "getLeagueSheet",
      summary: "Read the standings sheet",
      query: Exactly({ week: Type.Optional(Schema.WeekNumber) }),
      reply: Schema.WeeklySheet,
    },
    async (books, { params, query }) =>
      weeklySheet(await seasons.of(books, await findLeague(books, params.id)), query.week),
  );

  routes.read(
    {
      route: "GET /leagues/:id/weeks/:week",
      name: "getLeagueWeek",
      summary: "Read one week",
      reply: Schema.LeagueWeek,
    },
    async (books, { params }) => {
      const league = await findLeague(books, params.id);
      return weekView(league, await seasons.of(books, league), params.week);
    },
  );

  routes.read(
    { route: "GET /leagues/:id/history", name: "getLeagueHistory", summary: "List a league's changes", reply: History },
    async (books, { params }) => historyOf(books, leagueLog, (await findLeague(books, params.id)).id),
  );

  const PreviewRules = Exactly({
    rules: Type.Optional(
      Type.String({ description: "The league's rules, as JSON", examples: ['{"base":220,"percent":90}'] }),
    ),
  });
  routes.read(
    {
      route: "POST /leagues/preview",
      name: "previewLeague",
      summary: "See what a secretary's CSV or xlsx file holds",
      upload: true,
      query: PreviewRules,
      reply: Schema.LeaguePreview,
    },
    (_books, { query, body }) => previewLeague(Buffer.isBuffer(body) ? body : Buffer.alloc(0), rulesIn(query.rules)),
  );
}

export function leagueWrites(routes: Routes, { seasons, settings }: Context): void {
  const reply = Schema.LeagueVersion;
  const asLeague: Answer<Schema.LeagueVersion> = {
    ...asValue(),
    send: (reply, version) => void reply.header("etag", version.etag).send(version),
  };

  routes.write(
    {
      route: "POST /leagues",
      name: "createLeague",
      summary: "Create a league",
      body: Schema.NewLeague,
      status: 201,
      reply,
    },
    asLeague,
    async (draft, { body }) => versionOf(await createLeague(draft, body)),
  );

  routes.write(
    {
      route: "PATCH /leagues/:id",
      name: "changeLeague",
      summary: "Rename a league, or change its rules for the whole season",
      body: Schema.LeagueChange,
      reply,
    },
    asLeague,
    async (draft, call) => versionOf(changeLeague(draft, await leagueToChange(draft, call), call.body)),
  );

  routes.write(
    {
      route: "PUT /leagues/:id/teams/:team",
      name: "changeTeam",
      summary: "Change a team's name or roster",
      body: Schema.Team,
      reply,
    },
    asLeague,
    async (draft, call) =>
      versionOf(await changeTeam(draft, await leagueToChange(draft, call), call.params.team, call.body)),
  );

  routes.write(
    {
      route: "POST /leagues/:id/averages",
      name: "enterAverage",
      summary: "Set a bowler's entering average",
      body: Schema.EnteringAverage,
      reply,
    },
    asLeague,
    async (draft, call) => versionOf(await enterAverage(draft, await leagueToChange(draft, call), call.body)),
  );

  routes.write(
    {
      route: "PATCH /leagues/:id/weeks/:week",
      name: "changeWeek",
      summary: "Reschedule or lock a week",
      body: Schema.WeekChange,
      reply,
    },
    asLeague,
    async (draft, call) => {
      const league = await leagueToChange(draft, call);
      return versionOf(changeWeek(draft, league, await seasons.of(draft, league), call.params.week, call.body));
    },
  );

  routes.write(
    {
      route: "POST /leagues/:id/weeks/:week/open",
      name: "openNight",
      summary: "Open a week's matches on their lanes",
      body: Schema.NightOpening,
      reply,
    },
    asLeague,
    async (draft, call) => {
      const league = await leagueToChange(draft, call);
      return versionOf(
        await openNight(draft, league, await seasons.of(draft, league), call.params.week, call.body, settings.lanes),
      );
    },
  );

  routes.write(
    {
      route: "PUT /leagues/:id/weeks/:week/teams/:team",
      name: "typeScores",
      summary: "Type in a team's scores",
      body: Schema.TypedScores,
      reply,
    },
    asLeague,
    async (draft, call) => {
      const { week, team } = call.params;
      return versionOf(await typeScores(draft, seasons, await leagueToChange(draft, call), week, team, call.body));
    },
  );

  routes.write(
    {
      route: "DELETE /leagues/:id",
      name: "deleteLeague",
      summary: "Erase a league. Its games on the lanes are kept.",
      status: 204,
    },
    asValue(),
    async (draft, call) => draft.erase(leagueLog, await leagueToChange(draft, call)),
  );
}
