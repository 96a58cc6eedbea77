import { runOnLeague } from "../../../../house/leagues/commands/change.ts";
import { findLeague } from "../../../../house/leagues/log/league-log.ts";
import { type LeagueSnapshot, weekNumbered } from "../../../../house/leagues/log/state.ts";
import { versionOf } from "../../../../house/leagues/reading/views.ts";
import { weekChecks } from "../../../../house/leagues/this-week/checks.ts";
import { importWeek, type NightFile } from "../../../../house/leagues/this-week/import-week.ts";
import { takeBackImport } from "../../../../house/leagues/this-week/imports.ts";
import { previewOf, supposeImport } from "../../../../house/leagues/this-week/preview.ts";
import { readingFor } from "../../../../house/leagues/this-week/read-file.ts";
import type { Draft } from "../../../../house/ledger/draft.ts";
import type { Mapping } from "../../../../protocol/schemas/columns.ts";
import type { ImportedWeek, WeekImport } from "../../../../protocol/schemas/this-week.ts";
import { withMapping } from "../../../columns.ts";
import type { Context } from "../../../context.ts";
import { asTagged, type Handlers, read, writeAs } from "../../handler.ts";
import { view } from "../../views.ts";
import { change, leagueToChange } from "./leagues.ts";

export function thisWeek({ ledger, worker }: Context): Handlers<"thisWeek"> {
  function fileOf(
    draft: Draft,
    { state }: LeagueSnapshot,
    week: number,
    given: WeekImport,
  ): Promise<NightFile & { mapping: Mapping }> {
    const reading = readingFor(state, week);
    return draft.outsideLock("file", () => worker.run("readWeekFile", { given, reading }));
  }

  return {
    preview: read(async (_committed, { params: { id, week }, body }) => {
      // Only the command needs the write lock. The points are worked out afterwards, in slices.
      const supposed = await ledger.write(async (draft) => {
        const league = await findLeague(draft, id);
        const file = await fileOf(draft, league, week, body);
        return withMapping(file.mapping, () => supposeImport(draft, league, week, file, body));
      });
      return { mapping: supposed.mapping, ...(await previewOf(supposed, week)) };
    }),
    import: writeAs(asTagged<ImportedWeek>(), async (draft, call) => {
      const { params, body } = call;
      const before = await leagueToChange(draft, call);
      const file = await fileOf(draft, before, params.week, body);
      const after = await runOnLeague(draft, before, (league) => importWeek(league, params.week, file, body));
      const { lastId } = after.state.importing;
      return { ...versionOf(after), importId: lastId === before.state.importing.lastId ? null : lastId };
    }),
    takeBack: change((league, { params }) => takeBackImport(league, params.week, params.importId)),
    checks: view(async (committed, { params }) => {
      const { state } = await findLeague(committed, params.id);
      return weekChecks(committed, state, weekNumbered(state, params.week));
    }),
  };
}
