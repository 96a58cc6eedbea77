import { findLeague } from "../../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../../house/leagues/log/state.ts";
import type { Source } from "../../../house/ledger/log.ts";
import type { Published, Views } from "../../../house/ledger/views.ts";
import { sendTagged } from "../../etags.ts";
import { type Call, type Handler, readAs, type Sender } from "../handler.ts";

type View = <Given extends Call<"id">, Reply>(
  workOut: (source: Source, league: LeagueSnapshot, call: Given) => Promise<NoInfer<Reply>>,
) => Handler<Given, Reply>;

/** Makes the handlers of reads that depend on nothing but their address and the league's log. */
export function viewsIn(views: Views): View {
  return (workOut) =>
    readAs(asPublished(), async (committed, call) => {
      const league = await findLeague(committed, call.params.id);
      return views.read(call.request.url, league, () => workOut(committed, league, call));
    });
}

export const asPublished = <Reply>(): Sender<Published, Reply> => ({
  send: (reply, { etag, json }) => sendTagged(reply, etag, json),
});
