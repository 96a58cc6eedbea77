import type { Draft } from "../../ledger/draft.ts";
import { letLanesFollow } from "../lanes/lanes-follow.ts";
import type { LogEvent } from "../log/events.ts";
import {
  gamesOfEntry,
  gamesOnLanes,
  gamesWithIds,
  type LaneGame,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import { findTournament, tournamentLog } from "../log/tournament-log.ts";
import type { TournamentAtHand } from "./command.ts";
import { askAboutPrizesWon } from "./prizes-won.ts";

/** A command throws an error that says what would be right, or gives the events that are to be added. */
export type TournamentCommand = (tournament: TournamentAtHand) => LogEvent[] | Promise<LogEvent[]>;

export async function runOnTournament(
  draft: Draft,
  tournament: TournamentSnapshot,
  command: TournamentCommand,
): Promise<TournamentSnapshot> {
  const events = await command({ draft, ...tournament });
  // A command that opens games has told the tournament of them meanwhile.
  const changed = await applyToTournament(draft, await findTournament(draft, tournament.id), events);
  askAboutPrizesWon(draft, tournament.state, events, changed.state);
  return changed;
}

/**
 * Every change to a tournament passes through here. A command only decides on its events. This adds them, and brings
 * into line the games that they bear on.
 */
export async function applyToTournament(
  draft: Draft,
  before: TournamentSnapshot,
  events: readonly LogEvent[],
): Promise<TournamentSnapshot> {
  const tournament = appendAll(draft, before, events);
  const games = new Set(events.flatMap((event) => gamesAffectedBy(event, tournament.state)));
  const takenBack = new Set(events.flatMap((event) => takenBackBy(event, before.state)));
  return appendAll(draft, tournament, await letLanesFollow(draft, tournament, games, takenBack));
}

function takenBackBy(event: LogEvent, before: TournamentState): number[] {
  if (event.type !== "entries-set") return [];
  const was = before.events.find(({ id }) => id === event.event)?.entries;
  return event.entries.flatMap(({ id, withdrewIn }) => (withdrewIn === null && was?.get(id)?.withdrewIn ? id : []));
}

function appendAll(draft: Draft, before: TournamentSnapshot, events: readonly LogEvent[]): TournamentSnapshot {
  let tournament = before;
  for (const event of events) tournament = draft.append(tournamentLog, tournament, event);
  return tournament;
}

/**
 * Games on the lanes follow every change. One that has left them is restated only when its own scores or entries change,
 * since a new base would otherwise rewrite a whole tournament's games in one commit.
 */
function gamesAffectedBy(event: LogEvent, state: TournamentState): LaneGame[] {
  function ofEntries(eventId: number, entries: readonly number[]): LaneGame[] {
    const stages = state.events.find(({ id }) => id === eventId)?.stages ?? [];
    return stages.flatMap((stage) => entries.flatMap((entry) => gamesOfEntry(state, stage, entry)));
  }

  switch (event.type) {
    case "game-opened":
      return gamesWithIds(state, [event.game.gameId]);
    case "lane-reported":
      return gamesWithIds(state, [event.gameId]);
    case "typed":
    case "entry-removed":
      return ofEntries(event.event, [event.entry]);
    case "entries-set": {
      const ids = event.entries.map(({ id }) => id);
      return [...gamesOnLanes(state), ...ofEntries(event.event, ids)];
    }
    case "described":
    case "event-set":
    case "bowlers-set":
    case "bowler-named":
    case "squad-set":
      return gamesOnLanes(state);
    default:
      return [];
  }
}
