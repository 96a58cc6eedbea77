import type { NewTournament } from "../../../protocol/schemas/tournaments.ts";
import { READY_FORMATS } from "../../../tournament/formats.ts";
import { tournamentRules } from "../../../tournament/rules.ts";
import { dayOf } from "../../calendar.ts";
import type { Draft } from "../../ledger/draft.ts";
import { cleanName } from "../../names.ts";
import { storedSettings } from "../../settings/settings-log.ts";
import type { TournamentSnapshot } from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";
import { runOnTournament } from "./change.ts";
import { addEvent } from "./setup.ts";

/** Rules and events that are given take the place of the format's. */
export async function createTournament(draft: Draft, given: NewTournament): Promise<TournamentSnapshot> {
  const format = given.format && READY_FORMATS[given.format];
  const { currency, discipline } = await storedSettings(draft);
  const rules = tournamentRules({ currency, discipline, ...format?.rules, ...given.rules });
  const date = given.date ?? dayOf(draft.now);
  let tournament = draft.create(tournamentLog, { type: "described", name: cleanName(given.name), date, rules });
  for (const event of given.events ?? format?.events ?? [])
    tournament = await runOnTournament(draft, tournament, (own) => addEvent(own, event));
  return tournament;
}
