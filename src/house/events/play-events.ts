import { laneOfFrame } from "../../bowling/turns.ts";
import type { Happening, PlayEvent } from "../../protocol/events.ts";
import { isoMoment } from "../calendar.ts";
import { type GameSnapshot, type GameState, gameLog } from "../games/game-log.ts";
import { foldInSlices } from "../ledger/cache.ts";
import type { Span } from "../ledger/commits.ts";
import { advance, type Committed, eventIn } from "../ledger/log.ts";
import { Aliases } from "../members/aliases.ts";
import { happeningsIn } from "./happenings.ts";

/** Letters, digits and underscores alone, since a signature joins an id to what it signs with a full stop. */
const ID = /^evt_(\d+)_(\d+)_/;

/**
 * The events of some versions of a game. They are worked out from its log and never stored, so every server gives the
 * same, and a name is always as the public sees it now.
 */
export async function eventsIn(committed: Committed, { id, first, last }: Span): Promise<PlayEvent[]> {
  const entries = await committed.entries(gameLog, id);
  const steps = entries.slice(first - 1, last).map((entry) => ({ at: entry.at, event: eventIn(gameLog, entry) }));
  const opening = steps[0]?.event;
  // It was bowled elsewhere, and is only being written down: one of a file's games, or a sheet typed in.
  if (opening?.type === "started" && opening.lanes.length === 0 && steps.some(({ event }) => event.type === "entered"))
    return [];

  const aliases = await Aliases.inForce(committed);
  const events: PlayEvent[] = [];
  let before = await foldInSlices(gameLog, entries.slice(0, first - 1));
  for (const { at, event } of steps) {
    const after = advance(gameLog, id, before, event, at);
    for (const happening of happeningsIn({ before: before?.state, event, after: after.state }, aliases))
      events.push(placedIn(after, happening));
    before = after;
  }
  return events;
}

/** Nothing, if its game has since been erased, or a restore has gone back to before it. */
export async function eventWithId(committed: Committed, eventId: string): Promise<PlayEvent | undefined> {
  const [, id = 0, version = 0] = ID.exec(eventId)?.map(Number) ?? [];
  const events = await eventsIn(committed, { id, first: version, last: version });
  return events.find((event) => event.id === eventId);
}

/** After a restore a version may come again, and the time in its id tells the two apart. */
function placedIn({ id, version, changedAt, state }: GameSnapshot, happening: Happening): PlayEvent {
  const { type, data } = happening;
  return {
    id: `evt_${id}_${version}_${changedAt.toString(36)}_${type.split(".")[1]}`,
    type,
    timestamp: isoMoment(changedAt),
    data: { gameId: id, version, rules: state.rules, lanes: lanesOf(state, happening), ...data },
  } as PlayEvent;
}

/** Others may be bowling where a game once was, and its correction is nothing to their lights. */
function lanesOf(state: GameState, { type, data }: Happening): readonly number[] {
  if (!state.onLane) return [];
  if (type !== "ball.bowled") return state.lanes;
  const player = state.players.find(({ id }) => id === data.player.id);
  const lane = player && laneOfFrame(state, player, data.frame);
  return lane ? [lane] : [];
}
