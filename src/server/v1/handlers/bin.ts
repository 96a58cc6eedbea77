import { restoreCompetition } from "../../../house/bin/competitions.ts";
import { restoreGame } from "../../../house/bin/games.ts";
import { eraseForGood, itemView, listBin } from "../../../house/bin/items.ts";
import { restoreTotal } from "../../../house/bin/totals.ts";
import { type Handlers, read, write } from "../handler.ts";

export const bin = (): Handlers<"bin"> => ({
  list: read((committed, { query }) => listBin(committed, query)),
  restoreLeague: write((draft, { params: { id } }) => restoreCompetition(draft, { kind: "league", id }).then(itemView)),
  restoreTournament: write((draft, { params: { id } }) =>
    restoreCompetition(draft, { kind: "tournament", id }).then(itemView),
  ),
  restoreGame: write((draft, { params }) => restoreGame(draft, params.id).then(itemView)),
  restoreTotal: write((draft, { params }) => restoreTotal(draft, params.id).then(itemView)),
  erase: write((draft, { params }) => eraseForGood(draft, params.id)),
});
