import { binLog } from "../../../house/bin/bin-log.ts";
import { restoreCompetition } from "../../../house/bin/competitions.ts";
import { restoreGame } from "../../../house/bin/games.ts";
import { eraseForGood, itemView, listBin } from "../../../house/bin/items.ts";
import { restoreTotal } from "../../../house/bin/totals.ts";
import { leagueLog } from "../../../house/leagues/log/league-log.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import type { Context } from "../../context.ts";
import { type LeagueMade, MailAccounts } from "../../mail/accounts.ts";
import { asValue } from "../../writes.ts";
import { type Handlers, read, type WriteSender, write, writeAs } from "../handler.ts";

/** Gives the league, if it was one that was erased. */
async function erase(draft: Draft, id: number): Promise<LeagueMade | null> {
  const thing = (await draft.get(binLog, id))?.state.thing;
  const league = thing?.kind === leagueLog.name ? await draft.getEvenIfBinned(leagueLog, thing.id) : null;
  await eraseForGood(draft, id);
  return league && { id: league.id, createdAt: league.createdAt };
}

/** A mail account is a file, so it can go only once the erasing is committed. */
const forgettingMail = ({ ledger }: Context): WriteSender<LeagueMade | null, void> => ({
  ...asValue<LeagueMade | null>(),
  async send(reply, league) {
    if (league) await new MailAccounts(ledger.store.location).forget(league);
    reply.send();
  },
});

export const bin = (context: Context): Handlers<"bin"> => ({
  list: read((committed, { query }) => listBin(committed, query)),
  restoreLeague: write((draft, { params: { id } }) => restoreCompetition(draft, { kind: "league", id }).then(itemView)),
  restoreTournament: write((draft, { params: { id } }) =>
    restoreCompetition(draft, { kind: "tournament", id }).then(itemView),
  ),
  restoreGame: write((draft, { params }) => restoreGame(draft, params.id).then(itemView)),
  restoreTotal: write((draft, { params }) => restoreTotal(draft, params.id).then(itemView)),
  erase: writeAs(forgettingMail(context), (draft, { params }) => erase(draft, params.id)),
});
