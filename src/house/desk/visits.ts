import Type from "typebox";
import type { VisitLength } from "../../protocol/schemas/desk.ts";
import { dayOf, MINUTE_MS } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { frameAt } from "../games/frame-at.ts";
import { type GameSnapshot, statusOf } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Id, Shape, Text, Whole } from "../ledger/stored.ts";

// A visit knows no lane. It is wherever its latest game is, so moving, closing or deleting that game needs no word here.

const Limit = Type.Union([
  Shape({ kind: Type.Literal("open") }),
  Shape({ kind: Type.Literal("games"), games: Id }),
  Shape({ kind: Type.Literal("minutes"), endsAt: Whole }),
]);
export type Limit = Type.Static<typeof Limit>;

export const VisitEvent = Type.Union([
  eventOf("game-started", { gameId: Id, date: Text }),
  eventOf("game-redated", { gameId: Id, date: Text }),
  eventOf("limited", { limit: Limit }),
]);

export interface VisitState {
  readonly gameIds: readonly number[];
  readonly dates: readonly string[];
  readonly limit: Limit;
}

export type VisitSnapshot = Snapshot<VisitState>;

export const OPEN: Limit = { kind: "open" };
const NOT_BEGUN: VisitState = { gameIds: [], dates: [], limit: OPEN };

const latestGameClaim = (gameId: number): string => `visit-of:${gameId}`;
export const visitsOfDay = (date: string): string => `visits:day:${date}`;

export const visitLog: LogKind<VisitState, Type.Static<typeof VisitEvent>> = {
  name: "visit",
  apply(visit = NOT_BEGUN, event) {
    if (event.type === "limited") return { ...visit, limit: event.limit };
    const dates = visit.dates.includes(event.date) ? visit.dates : [...visit.dates, event.date];
    if (event.type === "game-redated") return { ...visit, dates };
    return { ...visit, gameIds: [...visit.gameIds, event.gameId], dates };
  },
  lists: ({ dates }) => dates.map(visitsOfDay),
  claims: ({ gameIds }) => gameIds.slice(-1).map(latestGameClaim),
  capacity: 2000,
  weight: () => 1,
};

/** The visit whose latest game this is. A competition's game has none, and nor has one that was moved in from elsewhere. */
export async function visitOf(source: Source, game: GameSnapshot): Promise<VisitSnapshot | null> {
  const id = await source.holder(latestGameClaim(game.id));
  return id === null ? null : source.get(visitLog, id);
}

const startOf = ({ id, state, changedAt }: GameSnapshot) =>
  ({ type: "game-started", gameId: id, date: state.date ?? dayOf(changedAt) }) as const;

export function beginVisit(draft: Draft, game: GameSnapshot, length: VisitLength = { open: true }): VisitSnapshot {
  const { games, minutes } = checkLength(length);
  const visit = draft.create(visitLog, startOf(game));
  if (games) return limited(draft, visit, { kind: "games", games });
  if (minutes) return limited(draft, visit, { kind: "minutes", endsAt: draft.now + minutes * MINUTE_MS });
  return visit;
}

/** Counts `next` to the visit that `previous` belongs to, unless that has had all that it came for. */
export async function continueVisit(draft: Draft, previous: GameSnapshot, next: GameSnapshot): Promise<void> {
  const visit = (await visitOf(draft, previous)) ?? beginVisit(draft, previous);
  if (isOver(visit.state, draft.now)) {
    const reason = visit.state.limit.kind === "games" ? "That was the last game of this visit" : "The time is up";
    throw new HouseError("visit-over", `${reason}. The desk can extend it.`);
  }
  draft.append(visitLog, visit, startOf(next));
}

/** The usage report looks for a game's visit among those of the game's day. */
export async function followRedatedGame(draft: Draft, game: GameSnapshot, date: string): Promise<void> {
  const visit = await visitIncluding(draft, game);
  if (visit) draft.append(visitLog, visit, { type: "game-redated", gameId: game.id, date });
}

/** The visit in which a game was bowled, though others may have followed it. */
export async function visitIncluding(source: Source, game: GameSnapshot): Promise<VisitSnapshot | null> {
  const latest = await visitOf(source, game);
  if (latest) return latest;
  for (const id of await source.listed(visitsOfDay(startOf(game).date))) {
    const visit = await source.get(visitLog, id);
    if (visit?.state.gameIds.includes(game.id)) return visit;
  }
  return null;
}

/** Whether a visit has no further game to start. */
export function isOver({ limit, gameIds }: VisitState, now: number): boolean {
  if (limit.kind === "games") return gameIds.length >= limit.games;
  return limit.kind === "minutes" && now >= limit.endsAt;
}

/** Once the time is up, the frame that the party may still finish. Null before that, or if its game was over by then. */
export function lastFrameOf({ limit }: VisitState, game: GameSnapshot, now: number): number | null {
  return limit.kind === "minutes" && now >= limit.endsAt ? frameAt(game.state, limit.endsAt) : null;
}

/** How far past its time a game in play is: its party may still be `finishing` its last frame, or be `done` with that. */
export async function overtimeOf(
  source: Source,
  game: GameSnapshot,
  now: number,
): Promise<"finishing" | "done" | null> {
  const visit = statusOf(game.state) === "playing" ? await visitOf(source, game) : null;
  if (visit?.state.limit.kind !== "minutes" || !isOver(visit.state, now)) return null;
  const [last, present] = [lastFrameOf(visit.state, game, now), frameAt(game.state, Number.POSITIVE_INFINITY)];
  return last !== null && present !== null && present <= last ? "finishing" : "done";
}

/** What the party whose latest game this is has still to come, in words. An open visit is owed nothing. */
export async function leftAfter(draft: Draft, game: GameSnapshot): Promise<string | null> {
  const title = game.state.fixture?.title;
  if (title) return amountOf(title.of - title.game, "game");
  const visit = await visitOf(draft, game);
  if (!visit) return null;
  const { limit, gameIds } = visit.state;
  if (limit.kind === "minutes") return amountOf(Math.ceil((limit.endsAt - draft.now) / MINUTE_MS), "minute");
  if (limit.kind === "open") return null;
  const unfinished = statusOf(game.state) === "playing" ? 1 : 0;
  return amountOf(limit.games - gameIds.length + unfinished, "game");
}

function amountOf(count: number, unit: string): string | null {
  if (count <= 0) return null;
  return count === 1 ? `1 ${unit}` : `${count} ${unit}s`;
}

/** Adds to what is left. If that is nothing, or was measured otherwise, it counts from this game or this moment. */
export async function extendVisit(draft: Draft, game: GameSnapshot, length: VisitLength): Promise<void> {
  if (game.state.fixture)
    throw new HouseError("not-a-visit", `${game.state.fixture.title.name} decides how many games are bowled here.`);
  const { games, minutes } = checkLength(length);
  const visit = (await visitOf(draft, game)) ?? beginVisit(draft, game);
  const { limit, gameIds } = visit.state;
  const left = await leftAfter(draft, game);
  const replaceBy = (given: string | null): void =>
    draft.putAtStake(`This visit has ${left} left, and would have only ${given} instead.`);
  if (games) {
    if (left && limit.kind === "minutes") replaceBy(amountOf(games, "more game"));
    const before = limit.kind === "games" ? limit.games : gameIds.length;
    limited(draft, visit, { kind: "games", games: before + games });
  } else if (minutes) {
    if (left && limit.kind === "games") replaceBy(amountOf(minutes, "minute"));
    const from = limit.kind === "minutes" ? Math.max(limit.endsAt, draft.now) : draft.now;
    limited(draft, visit, { kind: "minutes", endsAt: from + minutes * MINUTE_MS });
  } else {
    limited(draft, visit, OPEN);
  }
}

function limited(draft: Draft, visit: VisitSnapshot, limit: Limit): VisitSnapshot {
  return draft.append(visitLog, visit, { type: "limited", limit });
}

export function checkLength(length: VisitLength): VisitLength {
  if (Object.keys(length).length !== 1)
    throw new HouseError("invalid-visit", "A visit is for so many games, for so many minutes, or open. Choose one.");
  return length;
}
