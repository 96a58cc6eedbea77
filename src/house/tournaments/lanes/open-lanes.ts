import { pairOf } from "../../../bowling/pairs.ts";
import type { MatchOpening, RollOffOpening } from "../../../protocol/schemas/tournaments.ts";
import { USUAL_ROLL_OFF_FRAMES } from "../../../tournament/limits.ts";
import type { MatchResult } from "../../../tournament/results.ts";
import type { MakeWay } from "../../competitions/competition.ts";
import { checkStayFits } from "../../desk/occupancy.ts";
import { HouseError } from "../../errors.ts";
import { changeGame } from "../../games/change.ts";
import { type GameSnapshot, statusOf } from "../../games/game-log.ts";
import { closeLane } from "../../games/play.ts";
import { findGame } from "../../games/queries.ts";
import { checkLane } from "../../lanes/check-lane.ts";
import { gameOnLane, ownedBy, takeFreeLane, takeLane } from "../../lanes/lanes.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { TournamentAtHand } from "../commands/command.ts";
import { checkHasField, findMatch } from "../commands/meetings.ts";
import { findTie, unfinishedRollOff } from "../commands/roll-offs.ts";
import type { LogEvent } from "../log/events.ts";
import { findSquad, findStage, gamesOnLanes, isIn, type Stage, type TournamentState } from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";
import { resultOfStage } from "../reading/results.ts";
import { matchesReady, openMatchGames, whyNoMatch } from "./matches.ts";
import { isSetAside, nothingToOpen, openGame, resumeGame, stillBowling } from "./open-game.ts";
import { startRollOff } from "./roll-off-games.ts";
import { gamesReady, gamesSetAside, whyNoGame } from "./squad-games.ts";

// The director's one action that puts a squad, or a round of matches, on the lanes. Each game tells the tournament
// of itself as it opens, so these commands have no event left to give.

const gamesOf = (id: number): ReturnType<typeof ownedBy> => ownedBy({ kind: tournamentLog.name, id });

function makeWayFor(id: number): MakeWay {
  return (draft, lane) => takeLane(draft, lane, gamesOf(id));
}

/**
 * Starts the next game of each pair's bowlers, on the lanes that they move to, or goes on with one that was set aside.
 * Those whose lanes the squad itself is still bowling on wait. If anything else is in the way, nothing opens.
 */
export async function openSquad(
  { draft, id, state }: TournamentAtHand,
  squadId: number,
  laneCount: number,
): Promise<LogEvent[]> {
  const squad = findSquad(state, squadId);
  const opened = new Set<number>();
  const lanesTaken: number[] = [];
  const isOwnInPlay = (game: GameSnapshot | null): boolean =>
    game !== null &&
    (opened.has(game.id) || (statusOf(game.state) === "playing" && state.games.get(game.id)?.group?.squad === squadId));
  for (const game of [...(await gamesSetAside(draft, state, squad)), ...(await gamesReady(draft, state, squad))]) {
    for (const lane of game.lanes) checkLane(lane, laneCount);
    const inTheWay = await Promise.all(game.lanes.map((lane) => gameOnLane(draft, lane)));
    if (inTheWay.some(isOwnInPlay)) continue;
    const makeWay = makeWayFor(id);
    const onLanes =
      "gameId" in game ? resumeGame(draft, id, game.gameId, game.lanes, makeWay) : openGame(draft, id, game, makeWay);
    opened.add((await onLanes).id);
    lanesTaken.push(...game.lanes);
  }
  await checkStayFits(draft, lanesTaken);
  if (opened.size > 0) return [];
  if (squad.lineup.flat().length === 0) throw nothingToOpen(`${squad.name} has no entries yet.`);
  throw await whyNoGame(draft, state, squad);
}

/** Puts one match on a pair, or as many as are ready on the free pairs from a lane on. */
export async function openMatches(
  tournament: TournamentAtHand,
  place: Stage["place"],
  { lane, match: only }: MatchOpening,
  laneCount: number,
): Promise<LogEvent[]> {
  const { draft, state } = tournament;
  const stage = findStage(state, place);
  if (stage.rules.kind === "qualifying")
    throw nothingToOpen(`${stage.rules.name} is bowled in squads. Open one of them.`);
  checkHasField(stage);
  if (only) findMatch(resultOfStage(state, stage), only);
  const ready = (await matchesReady(draft, state, stage)).filter(({ match }) => !only || match === only);
  if (ready.length === 0) throw whyNoMatch(resultOfStage(state, stage));

  const [first, second] = pairOf(lane);
  checkLane(second, laneCount);
  await abandonSpentGames(draft, state, stage);
  const openings: { match: MatchResult; lanes: number[] }[] = [];
  for (let odd = first; odd < laneCount; odd += 2) {
    const match = ready[openings.length];
    if (match && (only || (await isFree(draft, tournament.id, pairOf(odd)))))
      openings.push({ match, lanes: pairOf(odd) });
  }
  if (openings.length === 0) throw new HouseError("lane-busy", `No pair of lanes is free from lane ${first} on.`);
  await openMatchGames(draft, tournament, stage, openings, makeWayFor(tournament.id));
  await checkStayFits(
    draft,
    openings.flatMap(({ lanes }) => lanes),
  );
  return [];
}

/** Puts a tie on a pair of lanes, or goes on with its roll-off if that was set aside. */
export async function openRollOff(
  tournament: TournamentAtHand,
  place: Stage["place"],
  { lane, frames = USUAL_ROLL_OFF_FRAMES, ...which }: RollOffOpening,
  laneCount: number,
): Promise<LogEvent[]> {
  const { draft, id, state } = tournament;
  const stage = findStage(state, place);
  const tie = findTie(state, stage, which);
  const lanes = pairOf(lane);
  checkLane(lanes[1], laneCount);
  const begun = await unfinishedRollOff(draft, state, stage, tie);
  if (begun && !isSetAside(begun)) throw stillBowling(begun, "the roll-off");
  if (begun) await resumeGame(draft, id, begun.id, lanes, makeWayFor(id));
  else await startRollOff(draft, tournament, stage, { tie, frames, lanes }, makeWayFor(id));
  await checkStayFits(draft, lanes);
  return [];
}

/** A game that can decide nothing any more, as after a walkover, is abandoned, so that its bowlers and lanes are free. */
async function abandonSpentGames(draft: Draft, state: TournamentState, stage: Stage): Promise<void> {
  const decided = resultOfStage(state, stage).matches.filter(({ status }) => status === "decided");
  const numbers = new Set(decided.map(({ match }) => match));
  for (const known of gamesOnLanes(state)) {
    if (!isIn(stage, known) || !known.match || !numbers.has(known.match.number)) continue;
    const game = await findGame(draft, known.gameId);
    if (statusOf(game.state) === "playing") await changeGame(draft, game, () => closeLane(draft, game));
  }
}

/** Whether a tournament's game could start on these lanes, and take them from nobody. */
async function isFree(draft: Draft, id: number, lanes: readonly number[]): Promise<boolean> {
  try {
    await draft.suppose(async (trial) => {
      for (const lane of lanes) await takeFreeLane(trial, lane, gamesOf(id));
    });
    return true;
  } catch (error) {
    if (error instanceof HouseError) return false;
    throw error;
  }
}
