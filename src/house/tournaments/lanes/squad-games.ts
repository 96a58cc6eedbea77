import { namesOf } from "../../../tournament/entrants.ts";
import { gamesUpTo } from "../../../tournament/game-numbers.ts";
import type { MakeWay } from "../../competitions/competition.ts";
import type { HouseError } from "../../errors.ts";
import { type GameSnapshot, laneClaim } from "../../games/game-log.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import type { Squad } from "../log/shapes.ts";
import {
  findSquad,
  findStage,
  isStillToBowl,
  type LaneGame,
  nameOfEntry,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { groupOf, laneOf, lanesOf, pairBowlingOn } from "./lane-terms.ts";
import { type GameToOpen, isSetAside, nothingToOpen, openGame, stillBowling, unfinishedGameOf } from "./open-game.ts";

/** The next game of those who started on a pair. Games that somebody missed, as by coming late, are made up at the end. */
function nextGameOf(state: TournamentState, squad: Squad, pair: number): GameToOpen | undefined {
  const stage = findStage(state, squad);
  const members = groupOf(state, squad, pair);
  const opened = members.flatMap((entry) => stage.series.get(entry) ?? []);
  const latest = Math.max(0, ...opened.map(({ gameIds }) => gameIds.findLastIndex(Boolean) + 1));
  const numbers = gamesUpTo(stage.rules.games);
  for (const number of [...numbers.slice(latest), ...numbers.slice(0, latest)]) {
    const entries = members.filter((entry) => isStillToBowl(stage, entry, null, number));
    const group = { squad: squad.id, pair };
    if (entries.length > 0)
      return { ...stage.place, number, group, match: null, entries, lanes: lanesOf(squad, pair, number) };
  }
  return undefined;
}

/** A squad's lanes while it has a game to come, apart from those that its tournament is bowling on. */
export function lanesAwaitedBy(state: TournamentState, squad: Squad): number[] {
  const pairs = squad.lineup.map((_, index) => index + 1);
  if (!pairs.some((pair) => nextGameOf(state, squad, pair))) return [];
  const inUse = new Set(state.games.values().flatMap(({ lanes }) => lanes));
  return pairs.flatMap((pair) => lanesOf(squad, pair, 1)).filter((lane) => !inUse.has(lane));
}

/** The next games of all who have finished their last. */
export async function gamesReady(source: Source, state: TournamentState, squad: Squad): Promise<GameToOpen[]> {
  const ready: GameToOpen[] = [];
  for (const index of squad.lineup.keys()) {
    const game = nextGameOf(state, squad, index + 1);
    const members = groupOf(state, squad, index + 1);
    if (game && !(await unfinishedGameOf(source, findStage(state, squad), members))) ready.push(game);
  }
  return ready;
}

async function unfinishedGames(source: Source, state: TournamentState, squad: Squad): Promise<GameSnapshot[]> {
  const unfinished = new Map<number, GameSnapshot>();
  for (const index of squad.lineup.keys()) {
    const game = await unfinishedGameOf(source, findStage(state, squad), groupOf(state, squad, index + 1));
    if (game) unfinished.set(game.id, game);
  }
  return [...unfinished.values()];
}

/** The games that were left unfinished, each with the lanes that it was last on. */
export async function gamesSetAside(
  source: Source,
  state: TournamentState,
  squad: Squad,
): Promise<{ gameId: number; lanes: readonly number[] }[]> {
  const games = (await unfinishedGames(source, state, squad)).filter(isSetAside);
  return games.map((game) => ({ gameId: game.id, lanes: game.state.lanes }));
}

export async function whyNoGame(source: Source, state: TournamentState, squad: Squad): Promise<HouseError> {
  const game = (await unfinishedGames(source, state, squad)).find((own) => !isSetAside(own));
  return game ? stillBowling(game, squad.name) : nothingToOpen(`${squad.name} has no game left to open.`);
}

/**
 * A pair's next game is that of the bowlers who move onto it. If nobody does, its own bowlers start where they go. So do
 * any others who go to an empty pair, where there is no finished game to go on from.
 */
export async function moveOn(
  draft: Draft,
  { id, state }: TournamentSnapshot,
  { number }: LaneGame,
  { squad: squadId, pair }: NonNullable<LaneGame["group"]>,
  makeWay: MakeWay,
): Promise<GameSnapshot> {
  const squad = findSquad(state, squadId);
  const stage = findStage(state, squad);
  if (number >= stage.rules.games) throw nothingToOpen(`${squad.name} has no more games.`);
  const lane = laneOf(squad, pair, number);
  const candidates = [pairBowlingOn(squad, lane, number + 1), pair].map((own) => nextGameOf(state, squad, own));
  const next = candidates.find((game) => game && game.number <= number + 1) ?? candidates[1];
  if (!next?.group) throw nothingToOpen("Nobody has another game to bowl here.");

  const who = namesOf(next.entries.map((entry) => ({ name: nameOfEntry(state, entry) })));
  const unfinished = await unfinishedGameOf(draft, stage, groupOf(state, squad, next.group.pair));
  if (unfinished) throw stillBowling(unfinished, who);
  const started = await openGame(draft, id, next, makeWay);
  for (const game of await gamesReady(draft, (await findTournament(draft, id)).state, squad))
    if (game.number === number + 1 && (await areClosed(draft, game.lanes))) await openGame(draft, id, game, makeWay);
  return started;
}

async function areClosed(source: Source, lanes: readonly number[]): Promise<boolean> {
  const holders = await Promise.all(lanes.map((lane) => source.holder(laneClaim(lane))));
  return holders.every((holder) => holder === null);
}
