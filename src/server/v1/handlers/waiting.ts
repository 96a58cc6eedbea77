import { showInLobby } from "../../../house/desk/desk-log.ts";
import { addParty, lobbyAt, removeParty, seatParty, waitingList } from "../../../house/desk/waiting.ts";
import type { Context } from "../../context.ts";
import { type Handlers, read, write, writeAs } from "../handler.ts";
import { asGame } from "./games.ts";

export const waiting = ({ settings }: Context): Handlers<"waiting"> => ({
  list: read((committed) => waitingList(committed, settings.lanes, committed.now())),
  add: write((draft, { body }) => addParty(draft, body, settings.lanes)),
  seat: writeAs(asGame, (draft, { params, body }) => seatParty(draft, params.id, body, settings.lanes)),
  remove: write((draft, { params }) => removeParty(draft, params.id)),
  lobby: read((committed) => lobbyAt(committed, settings.lanes, committed.now())),
  showInLobby: write(async (draft, { body }) => {
    await showInLobby(draft, body.shows);
    return lobbyAt(draft, settings.lanes, draft.now);
  }),
});
