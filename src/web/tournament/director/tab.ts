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

/** Makes a change, and is done once the page shows it. One that may need confirming goes through a mutation's `client`. */
export async function direct(
  id: number,
  write: (calls: Client["tournaments"]) => Promise<unknown>,
  client = api(),
): Promise<void> {
  await write(client.tournaments);
  await cache.invalidateQueries({ queryKey: subjects.tournament(id) });
}
