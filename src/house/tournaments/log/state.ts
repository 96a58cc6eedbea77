import { entryName } from "../../../tournament/entrants.ts";
import { MAX_STAGES } from "../../../tournament/limits.ts";
import type { EventRules, ListKind, TournamentRules } from "../../../tournament/rules.ts";
import type { Stage as StageRules } from "../../../tournament/stage-rules.ts";
import type { AcceptedFlag, Meeting, Score } from "../../../tournament/tournament.ts";
import { typedHolds } from "../../competitions/typed-score.ts";
import { HouseError } from "../../errors.ts";
import type { Snapshot } from "../../ledger/log.ts";
import type { IdMap } from "./id-map.ts";
import type { Entry, Line, OpenedGame, Squad } from "./shapes.ts";

export interface Bowler {
  readonly id: number;
  readonly name: string;
  readonly average: number | null;
  readonly optsInto?: readonly ListKind[] | undefined;
}

/** A row of games for each of an entry's bowlers, or one for a Baker team. */
export type Rows = readonly (readonly Score[])[];

/** An entry's qualifying, or one of its matches. */
export interface Series {
  readonly entry: number;
  readonly match: number | null;
  readonly lane: Rows;
  readonly typed: Rows;
  /** The lanes' game for each of its games. */
  readonly gameIds: readonly (number | null)[];
}

export interface RollOff {
  readonly id: number;
  readonly match: number | null;
  /** The tied game of that match. */
  readonly game: number | null;
  /** The lanes' game that gives its scores, in place of typed ones. */
  readonly gameId: number | null;
  readonly scores: readonly { readonly entry: number; readonly score: number }[];
}

export interface StageState {
  readonly field: readonly number[] | null;
  /** By entry. */
  readonly series: IdMap<readonly Series[]>;
  readonly meetings: IdMap<Meeting>;
  readonly rollOffs: readonly RollOff[];
  readonly acceptedFlags: readonly AcceptedFlag[];
}

export interface EventState {
  readonly id: number;
  readonly rules: EventRules;
  readonly entries: IdMap<Entry>;
  /** One for each stage of the rules. */
  readonly stages: readonly StageState[];
}

export interface LaneGame extends OpenedGame {
  readonly lanes: readonly number[];
  readonly lines: readonly (Line & { readonly score: Score })[];
}

export interface TournamentState {
  readonly name: string;
  readonly date: string;
  readonly rules: TournamentRules;
  readonly events: readonly EventState[];
  readonly bowlers: IdMap<Bowler>;
  readonly squads: readonly Squad[];
  readonly games: IdMap<LaneGame>;
  /** As each last stood, so that it can be taken back. */
  readonly droppedGames: IdMap<LaneGame>;
  /** No id is used twice. */
  readonly lastIds: Readonly<Record<"event" | "entry" | "squad" | "rollOff", number>>;
  /** The last change to anything but scores and lanes. */
  readonly lastEdit: { readonly version: number; readonly changedAt: number };
}

export type TournamentSnapshot = Snapshot<TournamentState>;

/** One stage of one event. */
export interface Stage extends StageState {
  readonly event: EventState;
  readonly number: number;
  readonly rules: StageRules;
  /** As the log names it. */
  readonly place: { readonly event: number; readonly stage: number };
}

export function findEvent({ events }: TournamentState, id: number): EventState {
  const event = events.find((event) => event.id === id);
  if (!event) throw new HouseError("event-not-found", `This tournament has no event ${id}.`);
  return event;
}

export function findStage(state: TournamentState, { event: id, stage: number }: Stage["place"]): Stage {
  const event = findEvent(state, id);
  const [rules, record] = [event.rules.stages[number - 1], event.stages[number - 1]];
  if (!rules || !record) throw new HouseError("stage-not-found", `${event.rules.name} has no stage ${number}.`);
  return { ...record, event, number, rules, place: { event: id, stage: number } };
}

export const stagesIn = (state: TournamentState, { id, stages }: EventState): Stage[] =>
  stages.map((_, index) => findStage(state, { event: id, stage: index + 1 }));

export const entriesOfBowler = ({ entries }: EventState, bowlerId: number): Entry[] =>
  entries.values().filter(({ bowlerIds }) => bowlerIds.includes(bowlerId));

export function findEntry({ events }: TournamentState, id: number): { event: EventState; entry: Entry } {
  for (const event of events) {
    const entry = event.entries.get(id);
    if (entry) return { event, entry };
  }
  throw new HouseError("entry-not-found", `This tournament has no entry ${id}.`);
}

export function findSquad({ squads }: TournamentState, id: number): Squad {
  const squad = squads.find((squad) => squad.id === id);
  if (!squad) throw new HouseError("squad-not-found", `This tournament has no squad ${id}.`);
  return squad;
}

export function bowlersOf({ bowlers }: Pick<TournamentState, "bowlers">, { bowlerIds }: Entry): Bowler[] {
  return bowlerIds.map((id) => {
    const bowler = bowlers.get(id);
    if (!bowler) throw new Error(`bowler ${id} is in an entry, and not in its tournament`);
    return bowler;
  });
}

export function nameOfEntry(state: TournamentState, id: number): string {
  const { entry } = findEntry(state, id);
  return entryName({ name: entry.name, bowlers: bowlersOf(state, entry) });
}

export const seriesOf = ({ series }: StageState, entry: number, match: number | null): Series | undefined =>
  series.get(entry)?.find((own) => own.match === match);

export const cellOf = (rows: Rows | undefined, row: number, game: number): Score => rows?.[row]?.[game - 1] ?? null;

/** A row without the empty games at its end. */
export const upToLastScore = (row: readonly Score[]): Score[] =>
  row.slice(0, row.findLastIndex((score) => score !== null) + 1);

/** The typed score that holds one row of a series, in a game counted from 1. Null where the lane's stands. */
export function typedAt(
  series: Series | undefined,
  row: number,
  game: number,
  onLane = cellOf(series?.lane, row, game),
): Score {
  const score = cellOf(series?.typed, row, game);
  return typedHolds({ score }, { score: onLane }) ? score : null;
}

/** What counts there. */
export const scoreAt = (series: Series | undefined, row: number, game: number): Score =>
  typedAt(series, row, game) ?? cellOf(series?.lane, row, game);

export const rowCountOf = ({ rules, event }: Stage): number => (rules.baker ? 1 : event.rules.teamSize);

/** The ids of the entries that bowl in a stage. A later stage has none until the one before it is closed. */
export const fieldOf = ({ field, number, event }: Stage): readonly number[] =>
  field ?? (number === 1 ? event.entries.values().map(({ id }) => id) : []);

export const isIn = ({ place }: Stage, other: Stage["place"]): boolean =>
  other.event === place.event && other.stage === place.stage;

export const squadOf = ({ squads }: TournamentState, stage: Stage, entry: number): Squad | undefined =>
  squads.find((squad) => isIn(stage, squad) && squad.lineup.some((group) => group.includes(entry)));

/** Whether anything is bowled, typed or on the lanes. */
export const hasBegun = ({ series, rollOffs }: StageState): boolean =>
  series.size > 0 || rollOffs.some(({ gameId }) => gameId !== null);

export const gamesOnLanes = ({ games }: TournamentState): LaneGame[] =>
  games.values().filter(({ lanes }) => lanes.length > 0);

/** Passes over a game that has been dropped. */
export const gamesWithIds = ({ games }: TournamentState, ids: readonly (number | null)[]): LaneGame[] =>
  ids.flatMap((id) => (id && games.get(id)) || []);

/** The lanes' games of a stage in which an entry has a line, roll-offs included. */
export function gamesOfEntry(state: TournamentState, { series, rollOffs }: StageState, entry: number): LaneGame[] {
  const ids = [...(series.get(entry) ?? []).flatMap(({ gameIds }) => gameIds), ...rollOffs.map(({ gameId }) => gameId)];
  return gamesWithIds(state, ids).filter(({ lines }) => lines.some((line) => line.entry === entry));
}

/** The series that a line of one of the lanes' games counts in. A roll-off's counts in none. */
export const seriesOfLine = (stage: StageState, { match, rollOff }: OpenedGame, { entry }: Line): Series | undefined =>
  rollOff ? undefined : seriesOf(stage, entry, match?.number ?? null);

/** Numbers the series of a bowler's record: each squad has a number, and so has each stage for what is in no squad. */
export function roundOf({ event, stage }: Stage["place"], squad: number | undefined): number {
  return squad === undefined ? 2 * ((event - 1) * MAX_STAGES + stage) : 2 * squad - 1;
}

/** Whether a game of an entry's is neither on the lanes nor typed in for all its bowlers. */
export function isStillToBowl(stage: Stage, entry: number, match: number | null, game: number): boolean {
  const series = seriesOf(stage, entry, match);
  if (series?.gameIds[game - 1]) return false;
  return Array.from({ length: rowCountOf(stage) }, (_, row) => scoreAt(series, row, game)).includes(null);
}
