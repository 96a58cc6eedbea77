import { gamesUpTo } from "../../../tournament/game-numbers.ts";
import type { MatchResult, StageResult } from "../../../tournament/results.ts";
import type { MakeWay } from "../../competitions/competition.ts";
import type { HouseError } from "../../errors.ts";
import type { GameSnapshot } from "../../games/game-log.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { applyToTournament } from "../commands/change.ts";
import { entriesIn, eventsOfMeetings } from "../commands/meetings.ts";
import {
  findStage,
  isStillToBowl,
  type LaneGame,
  type Stage,
  seriesOf,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { resultOfStage } from "../reading/results.ts";
import { isSetAside, nothingToOpen, openGame, resumeGame, unfinishedGameOf } from "./open-game.ts";

/**
 * The matches that could start a game now, or go on with one that was set aside: each entry's earliest that is
 * undecided, unless it is being bowled.
 */
export async function matchesReady(source: Source, state: TournamentState, stage: Stage): Promise<MatchResult[]> {
  const ready: MatchResult[] = [];
  const engaged = new Set<number>();
  for (const match of resultOfStage(state, stage).matches.filter(({ status }) => status === "bowling")) {
    const entries = entriesIn(match).filter((id) => stage.event.entries.get(id)?.withdrewIn === null);
    if (entries.every((entry) => !engaged.has(entry))) {
      const unfinished = await unfinishedGameOf(source, stage, entries, match.match);
      if (unfinished ? isSetAside(unfinished) : nextNumberOf(stage, match) !== undefined) ready.push(match);
    }
    for (const entry of entries) engaged.add(entry);
  }
  return ready;
}

function nextNumberOf(stage: Stage, match: MatchResult): number | undefined {
  const numbers = gamesUpTo(stage.rules.games);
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
  await applyToTournament(draft, await findTournament(draft, tournament.id), eventsOfMeetings(stage, result, numbers));
  const games: GameSnapshot[] = [];
  for (const { match, lanes } of openings) {
    const setAside = await unfinishedGameOf(draft, stage, entriesIn(match), match.match);
    if (setAside) {
      games.push(await resumeGame(draft, tournament.id, setAside.id, lanes, makeWay));
      continue;
    }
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
  if (tie) return nothingToOpen(`${tie.why}. The director opens the roll-off, or records it.`);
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
