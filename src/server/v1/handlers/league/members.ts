import { finalAverages } from "../../../../house/handouts/averages.ts";
import { findLeague } from "../../../../house/leagues/log/league-log.ts";
import { changeMember, eraseMember } from "../../../../house/members/commands.ts";
import { checkAreMembers, membersOf } from "../../../../house/members/league-members.ts";
import { memberView } from "../../../../house/members/members.ts";
import { previewMembers } from "../../../../house/members/preview.ts";
import { eraseDetailsSeenBy, shareDetails, supplyDetails } from "../../../../house/members/sharing.ts";
import { associationTable } from "../../../../reports/league/averages.ts";
import { csvOfTable } from "../../../../reports/writers/csv.ts";
import { fileIn, withMapping } from "../../../columns.ts";
import type { Context } from "../../../context.ts";
import { asCsv } from "../../csv.ts";
import { type Handlers, readAs, readPrivately, write } from "../../handler.ts";

export function members(): Handlers<"members"> {
  return {
    get: readPrivately((committed, { params }) => memberView(committed, params.id)),
    change: write((draft, { params, body }) => changeMember(draft, params.id, body)),
    erase: write((draft, { params }) => eraseMember(draft, params.id)),
  };
}

export function leagueMembers({ worker }: Context): Handlers<"leagueMembers"> {
  return {
    list: readPrivately(async (committed, { params }) => ({
      members: await membersOf(committed, await findLeague(committed, params.id)),
    })),
    averagesCsv: readAs(asCsv, async (committed, { params }) => {
      const league = await findLeague(committed, params.id);
      const averages = await finalAverages(committed, league);
      const table = associationTable(averages, await membersOf(committed, league));
      return { name: `association-averages-week-${averages.throughWeek}`, lines: csvOfTable(table) };
    }),
    preview: readPrivately(async (committed, { params, query, body }) => {
      const league = await findLeague(committed, params.id);
      const file = fileIn(body);
      const { mapping, rows, warnings } = await worker.run("readMembers", { file, query: { ...query } });
      return withMapping(mapping, async () => {
        const preview = await previewMembers(committed, league, rows);
        return { ...preview, warnings: [...warnings, ...preview.warnings] };
      });
    }),

    changeMany: write(async (draft, { params, body }) => {
      const ids = body.members.map(({ bowlerId }) => bowlerId);
      await checkAreMembers(draft, await findLeague(draft, params.id), ids);
      for (const { bowlerId, details } of body.members) await supplyDetails(draft, params.id, bowlerId, details);
    }),
    change: write(async (draft, { params: { id, bowlerId }, body }) => {
      await checkAreMembers(draft, await findLeague(draft, id), [bowlerId]);
      await supplyDetails(draft, id, bowlerId, body);
    }),
    erase: write(async (draft, { params: { id, bowlerId } }) => {
      await checkAreMembers(draft, await findLeague(draft, id), [bowlerId]);
      await eraseDetailsSeenBy(draft, id, bowlerId);
    }),
    share: write(async (draft, { params: { id }, body: { bowlerIds } }) => {
      await checkAreMembers(draft, await findLeague(draft, id), bowlerIds);
      await shareDetails(draft, id, bowlerIds);
    }),
  };
}
