import { sum } from "../../competition/numbers.ts";
import { highestFirst } from "../../competition/places.ts";
import { handicapsOf } from "../../tournament/entrants.ts";
import type { Standing } from "../../tournament/results.ts";
import { runningInWords } from "../app/running-score.tsx";
import type { EventStandings, Shown } from "./queries.ts";

/** An entry's game in progress. */
export interface Running {
  readonly match: number | null;
  /** The pins of all its bowlers so far. */
  readonly pins: number;
  readonly handicap: number;
  /** That of the bowler who is furthest behind. */
  readonly frame: number;
}

/** The entries that are in the middle of a game of this stage, by id. */
export function runningIn(shown: Shown, event: number | null, stage: number): Map<number, Running> {
  const running = new Map<number, Running>();
  const setup = shown.tournament.events.find(({ id }) => id === event);
  const rules = setup?.rules.stages[stage - 1];
  if (!rules) return running;
  const entries = new Map(setup.entries.map((entry) => [entry.id, entry]));
  for (const game of shown.standings.onLanes.filter(
    (own) => own.event === event && own.stage === stage && !own.rollOff,
  )) {
    const lines = shown.running.get(game.gameId)?.lines ?? [];
    for (const { id, bowlers } of game.entries.flatMap((id) => entries.get(id) ?? [])) {
      const own = lines.filter(({ side }) => side === id);
      const frames = own.flatMap(({ frame }) => frame ?? []);
      if (frames.length === 0) continue;
      const pins = sum(own.map((line) => line.pins));
      const handicap = sum(handicapsOf(bowlers, rules.baker));
      running.set(id, { match: game.match, pins, handicap, frame: Math.min(...frames) });
    }
  }
  return running;
}

/** Those who have no place yet go by the game that they are bowling. */
export function inLiveOrder<Row extends Pick<Standing, "id" | "place">>(
  rows: readonly Row[],
  running: ReadonlyMap<number, Running>,
): Row[] {
  const unplaced = rows.filter(({ place }) => place === null);
  unplaced.sort(highestFirst(({ id }) => running.get(id)?.pins ?? -1));
  return [...rows.filter(({ place }) => place !== null), ...unplaced];
}

/** The places of an event of one stage, and below them the entries that are bowling their first game. */
export function withStarters(event: EventStandings, running: ReadonlyMap<number, Running>): Standing[] {
  const rows = event.stages[0]?.standings.filter(({ id, place }) => place === null && running.has(id)) ?? [];
  return [...event.standings, ...inLiveOrder(rows, running).map((row) => ({ ...row, prize: 0 }))];
}

/** The cells of a table's column of games in progress. */
export function nowColumn(running: ReadonlyMap<number, Running>): (id: number) => string {
  return (id) => {
    const own = running.get(id);
    return own ? runningInWords(own) : "";
  };
}
