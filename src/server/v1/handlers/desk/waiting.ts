import { showInLobby } from "../../../../house/desk/desk-log.ts";
import { addParty, lobbyAt, partyLog, removeParty, seatParty, waitingList } from "../../../../house/desk/waiting.ts";
import { cleanName } from "../../../../house/names.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import type { Lobby, NewParty, Party } from "../../../../protocol/schemas/desk.ts";
import type { Context } from "../../../context.ts";
import { asValue } from "../../../writes.ts";
import { type Handlers, read, type WriteSender, write, writeAs } from "../../handler.ts";
import { view } from "../../views.ts";
import { asGame } from "../games.ts";

// A receipt may outlast a party by years, so it holds no name.

const asParty: WriteSender<Party, Party> = {
  ...asValue(),
  keep: (party) => ({ ...party, name: null }),
  recall: (kept, _ledger, asked) => ({ ...(kept as Party), name: cleanName((asked as NewParty).name) }),
};

const asLobby: WriteSender<Lobby, Lobby> = {
  ...asValue(),
  keep: (lobby) => ({ ...lobby, parties: lobby.parties.map((party) => ({ ...party, name: null })) }),
  async recall(kept, ledger) {
    const lobby = kept as Lobby;
    if (lobby.shows !== "names") return lobby;
    const committed = await ledger.read();
    for (const party of lobby.parties) party.name = (await committed.get(partyLog, party.id))?.state.name ?? null;
    return lobby;
  },
};

export const waiting = ({ options }: Context): Handlers<"waiting"> => ({
  list: read(async (committed) => waitingList(committed, await laneCountOf(committed, options), committed.now())),
  add: writeAs(asParty, async (draft, { body }) => addParty(draft, body, await laneCountOf(draft, options))),
  seat: writeAs(asGame, async (draft, { params, body }) =>
    seatParty(draft, params.id, body, await laneCountOf(draft, options)),
  ),
  remove: write((draft, { params }) => removeParty(draft, params.id)),
  lobby: view(async (committed) => lobbyAt(committed, await laneCountOf(committed, options), committed.now())),
  showInLobby: writeAs(asLobby, async (draft, { body }) => {
    await showInLobby(draft, body.shows);
    return lobbyAt(draft, await laneCountOf(draft, options), draft.now);
  }),
});
