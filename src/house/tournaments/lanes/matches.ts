import type { MatchResult, StageResult } from "../../../tournament/results.ts";
import type { MakeWay } from "../../competitions/competition.ts";
import { release } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import type { GameSnapshot } from "../../games/game-log.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { applyToTournament } from "../commands/change.ts";
import type { TournamentFact } from "../log/facts.ts";
import {
  findStage,
  isIn,
  type LaneGame,
  type Stage,
  seriesOf,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { resultOfStage } from "../reading/results.ts";
import { isStillToBowl, nothingToOpen, openGame, unfinishedGameOf } from "./open-game.ts";

export function checkHasField({ number, field, event }: Stage): void {
  const before = event.rules.stages[number - 2];
  if (before && !field) throw new HouseError("stage-not-ready", `Close ${before.name} first, to record who goes on.`);
}

export function findMatch({ name, matches }: StageResult, number: number): MatchResult {
  const match = matches.find(({ match }) => match === number);
  if (!match) throw new HouseError("match-not-found", `${name} has no match ${number}.`);
  return match;
}

export const entriesIn = ({ sides }: MatchResult): number[] => sides.flatMap(({ id }) => id ?? []);

const feedersOf = ({ sides }: MatchResult): number[] => sides.flatMap(({ from }) => from?.match ?? []);

/** The facts that fix who meets in these matches, so that no correction can redraw them: the field, and any walkovers. */
export function factsOfMeetings(stage: Stage, result: StageResult, numbers: readonly number[]): TournamentFact[] {
  checkHasField(stage);
  const facts: TournamentFact[] = [];
  const bySeed = result.standings.toSorted((a, b) => a.seed - b.seed);
  if (!stage.field) facts.push({ type: "field-set", ...stage.place, field: bySeed.map(({ id }) => id) });
  const toRecord = new Set(numbers);
  for (const number of toRecord) {
    const match = findMatch(result, number);
    if (match.status === "not-drawn")
      throw new HouseError("stage-not-ready", `Match ${number} is not drawn yet. It waits for the matches before it.`);
    if (stage.meetings.get(number)) continue;
    facts.push({ type: "met", ...stage.place, match: number, entries: entriesIn(match) });
    for (const feeder of feedersOf(match)) toRecord.add(feeder);
  }
  return facts;
}

/** The matches that could start a game now: each entry's earliest that is undecided, unless one of them is bowling. */
export async function matchesReady(source: Source, state: TournamentState, stage: Stage): Promise<MatchResult[]> {
  const ready: MatchResult[] = [];
  const engaged = new Set<number>();
  for (const match of resultOfStage(state, stage).matches.filter(({ status }) => status === "bowling")) {
    const entries = entriesIn(match).filter((id) => stage.event.entries.get(id)?.withdrewIn === null);
    const isNext = entries.every((entry) => !engaged.has(entry)) && nextNumberOf(stage, match) !== undefined;
    if (isNext && !(await unfinishedGameOf(source, stage, entries))) ready.push(match);
    for (const entry of entries) engaged.add(entry);
  }
  return ready;
}

function nextNumberOf(stage: Stage, match: MatchResult): number | undefined {
  const numbers = Array.from({ length: stage.rules.games }, (_, index) => index + 1);
  return numbers.find((number) => entriesIn(match).some((entry) => isStillToBowl(stage, entry, match.match, number)));
}

export async function openMatchGames(
  draft: Draft,
  tournament: TournamentSnapshot,
  stage: Stage,
  openings: readonly { match: MatchResult; lanes: readonly number[] }[],
  makeWay: MakeWay,
): Promise<GameSnapshot[]> {
  const result = resultOfStage(tournament.state, stage);
  const numbers = openings.map(({ match }) => match.match);
  await applyToTournament(draft, await findTournament(draft, tournament.id), factsOfMeetings(stage, result, numbers));
  const games: GameSnapshot[] = [];
  for (const { match, lanes } of openings) {
    const isFed = ({ from }: MatchResult["sides"][number]): boolean =>
      from?.match === match.match && from.as === "winner";
    const waiting = result.matches.find(({ sides }) => sides.some(isFed))?.sides.find((side) => !isFed(side));
    const heading = { number: match.match, title: match.title, awaitedBy: waiting?.id ?? null };
    const number = nextNumberOf(stage, match) as number;
    const game = { ...stage.place, number, group: null, match: heading, entries: entriesIn(match), lanes };
    games.push(await openGame(draft, tournament.id, game, makeWay));
  }
  return games;
}

export function whyNoMatch({ name, status, ties: [tie] }: StageResult): HouseError {
  if (status === "decided") return nothingToOpen(`${name} is decided.`);
  if (tie) return nothingToOpen(`${tie.why}. The director records the roll-off.`);
  return nothingToOpen(`No such match of ${name} is ready. Each is decided, under way or waits for another.`);
}

/** On the same pair: the match's next game, or else the next match that is ready. */
export async function nextMatchGame(
  draft: Draft,
  tournament: TournamentSnapshot,
  last: LaneGame,
  lanes: readonly number[],
  makeWay: MakeWay,
): Promise<GameSnapshot> {
  const stage = findStage(tournament.state, last);
  const ready = await matchesReady(draft, tournament.state, stage);
  const isOnOtherLanes = (match: MatchResult): boolean =>
    entriesIn(match).some((entry) => seriesOf(stage, entry, match.match)?.gameIds.some(Boolean));
  const match = ready.find(({ match }) => match === last.match?.number) ?? ready.find((own) => !isOnOtherLanes(own));
  if (!match) throw whyNoMatch(resultOfStage(tournament.state, stage));
  const [game] = await openMatchGames(draft, tournament, stage, [{ match, lanes }], makeWay);
  return game as GameSnapshot;
}

/** Takes back a match with its scores, so that it is drawn afresh. Its games on the lanes become ordinary games. */
export async function clearMatch(
  draft: Draft,
  tournament: TournamentSnapshot,
  place: Stage["place"],
  number: number,
): Promise<TournamentSnapshot> {
  const { state } = tournament;
  const stage = findStage(state, place);
  const result = resultOfStage(state, stage);
  findMatch(result, number);
  const recorded = result.matches.filter(({ match }) => stage.meetings.get(match));
  const isBowled = (match: MatchResult): boolean => entriesIn(match).some((id) => seriesOf(stage, id, match.match));

  // A walkover is recorded only for as long as a match that was bowled rests on it.
  const needed = new Map<number, number>();
  for (const match of recorded.toReversed()) {
    const restsOn = needed.get(match.match) ?? (match.match !== number && isBowled(match) ? match.match : undefined);
    if (restsOn) for (const own of [match.match, ...feedersOf(match)]) needed.set(own, restsOn);
  }
  const later = needed.get(number);
  if (later) throw new HouseError("already-bowled", `Match ${later} was drawn from this one. Clear that first.`);

  const facts: TournamentFact[] = [];
  for (const game of state.games.values().filter((game) => isIn(stage, game) && game.match?.number === number)) {
    release(draft, await findGame(draft, game.gameId));
    facts.push({ type: "game-dropped", gameId: game.gameId });
  }
  for (const { match } of recorded) if (!needed.has(match)) facts.push({ type: "match-cleared", ...place, match });
  const isFirstAndUntouched = stage.number === 1 && needed.size === 0 && !stage.event.stages[1]?.field;
  if (isFirstAndUntouched && stage.field) facts.push({ type: "field-set", ...place, field: null });
  return applyToTournament(draft, tournament, facts);
}
