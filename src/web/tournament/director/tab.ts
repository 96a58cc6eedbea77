import type { Client } from "../../../protocol/index.ts";
import { api } from "../../app/session.ts";
import { cache } from "../../data/cache.ts";
import { subjects } from "../../data/queries.ts";
import type { EventStandings, Shown, TournamentEvent } from "../queries.ts";

/** What each part of the director's page is handed. */
export interface TabProps extends Shown {
  readonly event: TournamentEvent;
  readonly result: EventStandings;
}

/** Makes a change, and is done once the page shows it. */
export async function direct(id: number, write: (calls: Client["tournaments"]) => Promise<unknown>): Promise<void> {
  await write(api().tournaments);
  await cache.invalidateQueries({ queryKey: subjects.tournament(id) });
}
