import type { Competition } from "../../../house/competitions/competition.ts";
import { leagues } from "../../../house/leagues/competition.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import type { Source } from "../../../house/ledger/log.ts";
import { changePots, erasePots, openPots, sellEntries, setStatus } from "../../../house/pots/commands.ts";
import { findPots, type Hosted } from "../../../house/pots/night.ts";
import type { PotsSnapshot } from "../../../house/pots/pots-log.ts";
import { booksView, bracketsView, listView, resultsView } from "../../../house/pots/views.ts";
import { tournaments } from "../../../house/tournaments/competition.ts";
import type { PotsVersion } from "../../../protocol/schemas/pots.ts";
import type { Context } from "../../context.ts";
import { checkIfMatch } from "../../etags.ts";
import { type Addressed, type Call, type Handler, type Handlers, read, write } from "../handler.ts";
import { view } from "../views.ts";

export const leaguePots = (context: Context): Handlers<"leaguePots"> => potsOf(leagues, context);
export const tournamentPots = (context: Context): Handlers<"tournamentPots"> => potsOf(tournaments, context);

const versionOf = ({ id, version }: PotsSnapshot): PotsVersion => ({ id, version });

function potsOf({ roundsOf }: Competition, { worker }: Context): Handlers<"leaguePots"> {
  async function find(source: Source, { params }: Addressed<"id" | "night">): Promise<Hosted> {
    return findPots(source, await roundsOf(source, params.id), params.night);
  }

  function change<Given extends Call<"id" | "night">>(
    command: (draft: Draft, hosted: Hosted, call: Given) => Promise<PotsSnapshot>,
  ): Handler<Given, PotsVersion> {
    return write<Given, PotsVersion>(async (draft, call) => {
      const hosted = await find(draft, call);
      checkIfMatch(call.request, hosted.pots);
      return versionOf(await command(draft, hosted, call));
    });
  }

  return {
    list: view(async (source, { params }) => listView(source, await roundsOf(source, params.id))),
    results: view(async (source, call) => resultsView(source, await find(source, call))),
    brackets: view(async (source, call) => bracketsView(source, await find(source, call), call.query)),
    books: read(async (source, call) => booksView(source, await find(source, call))),
    open: write(async (draft, { params, body }) =>
      versionOf(await openPots(draft, await roundsOf(draft, params.id), body)),
    ),
    change: change((draft, hosted, { body }) => changePots(draft, hosted, body.pots)),
    sell: change((draft, hosted, { body }) => sellEntries(draft, hosted, body.sales)),
    setStatus: change((draft, hosted, { body }) =>
      setStatus(draft, hosted, body.status, (given) => worker.run("drawBrackets", given)),
    ),
    delete: write(async (draft, call) => erasePots(draft, await find(draft, call))),
  };
}
