import { isDeepStrictEqual } from "node:util";
import { pairOf } from "../../bowling/pairs.ts";
import type { LaneOpening, VisitLength } from "../../protocol/schemas/desk.ts";
import { ownerOf } from "../competitions/all.ts";
import type { MakeWay } from "../competitions/competition.ts";
import { checkInOrder } from "../desk/desk-log.ts";
import { checkStayFits, checkStayGoesOn } from "../desk/occupancy.ts";
import { beginVisit, continueVisit, extendVisit, leftAfter, overtimeOf } from "../desk/visits.ts";
import { HouseError } from "../errors.ts";
import { switchForecasts } from "../forecasts/switch.ts";
import { changeGame } from "../games/change.ts";
import type { Fixture } from "../games/events.ts";
import { type GameSnapshot, gameLog, laneClaim, statusOf } from "../games/game-log.ts";
import { type Opening, startGame } from "../games/lineup.ts";
import { closeLane } from "../games/play.ts";
import { findGame } from "../games/queries.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { checkLane } from "./check-lane.ts";

export async function gameOnLane(source: Source, lane: number): Promise<GameSnapshot | null> {
  const id = await source.holder(laneClaim(lane));
  return id === null ? null : source.get(gameLog, id);
}

export async function currentGame(source: Source, lane: number): Promise<GameSnapshot> {
  const game = await gameOnLane(source, lane);
  if (!game) throw new HouseError("lane-closed", `Lane ${lane} is closed. Open it with a lineup first.`);
  return game;
}

/** A game that is over, or has had its last frame, leaves the lane. Any other keeps it. */
async function clearLane(draft: Draft, lane: number): Promise<void> {
  await checkInOrder(draft, lane);
  const game = await gameOnLane(draft, lane);
  if (!game) return;
  if ((await overtimeOf(draft, game, draft.now)) === "done") closeLane(draft, game);
  else if (statusOf(game.state) !== "playing") await leaveLane(draft, game);
  else throw new HouseError("lane-busy", `A game is being played on lane ${lane}. Close the lane first.`);
}

/** Tells the games of those who are taking a lane from the games of others. */
type IsOwn = (game: GameSnapshot) => boolean;

/** Who else is between games on a lane, and what they have left, as the start of a sentence. */
async function claimOn(draft: Draft, lane: number, isOwn: IsOwn): Promise<string | null> {
  const game = await gameOnLane(draft, lane);
  const left = game && !isOwn(game) && (await leftAfter(draft, game));
  return left ? `${game.state.fixture?.title.name ?? "The party"} has ${left} left on lane ${lane}` : null;
}

/** Only the desk can see whether a party whose time is up is finishing its last frame, or has gone. */
async function cutLastFrameShort(draft: Draft, lane: number, isOwn: IsOwn): Promise<void> {
  const game = await gameOnLane(draft, lane);
  if (!game || isOwn(game) || (await overtimeOf(draft, game, draft.now)) !== "finishing") return;
  closeLane(draft, game);
  draft.putAtStake(`The time is up on lane ${lane}, but its party would not get to finish its last frame.`);
}

/** Clears a lane for another party. What the one there has left is at stake. */
export async function takeLane(draft: Draft, lane: number, isOwn: IsOwn = () => false): Promise<void> {
  await cutLastFrameShort(draft, lane, isOwn);
  const claim = await claimOn(draft, lane, isOwn);
  await clearLane(draft, lane);
  if (claim) draft.putAtStake(`${claim}, and would lose the lane.`);
}

/** Clears a lane where nobody can be asked, so another party that has anything left keeps it. */
export async function takeFreeLane(draft: Draft, lane: number, isOwn: IsOwn): Promise<void> {
  const claim = await claimOn(draft, lane, isOwn);
  await clearLane(draft, lane);
  if (claim) throw new HouseError("lane-busy", `${claim}. The desk can move its game, or close the lane.`);
}

/** Picks out the games of one competition. */
export function ownedBy(owner: Fixture["owner"] | undefined): IsOwn {
  return ({ state }) => isDeepStrictEqual(state.fixture?.owner, owner);
}

/** Without a `visit`, a party that is between games has only changed its lineup, and its visit goes on. */
export async function openLane(draft: Draft, lane: number, { visit, ...lineup }: LaneOpening): Promise<GameSnapshot> {
  const previous = await gameOnLane(draft, lane);
  const isNewParty = visit || !previous || previous.state.fixture;
  // A party whose time is up may have gone in the middle of its last frame.
  if (visit && previous && (await overtimeOf(draft, previous, draft.now))) closeLane(draft, previous);
  await takeLane(draft, lane, () => !isNewParty);
  const rules = lineup.rules ?? (await storedSettings(draft)).discipline;
  const game = await startGame(draft, { ...lineup, rules, lanes: [lane] });
  if (isNewParty) beginVisit(draft, game, visit);
  else await continueVisit(draft, previous, game);
  await (isNewParty ? checkStayFits : checkStayGoesOn)(draft, [lane]);
  return game;
}

export async function extendStay(draft: Draft, game: GameSnapshot, length: VisitLength): Promise<void> {
  await extendVisit(draft, game, length);
  await checkStayFits(draft, game.state.lanes);
}

function leaveLane(draft: Draft, game: GameSnapshot): Promise<GameSnapshot> {
  return changeGame(draft, game, () => draft.append(gameLog, game, { type: "left-lane" }));
}

/** Starts the next game on the same lanes: the one that the game's owner calls for, or another with the same lineup. */
export async function nextGame(draft: Draft, current: GameSnapshot): Promise<GameSnapshot> {
  if (statusOf(current.state) === "playing")
    throw new HouseError("game-unfinished", "This game is not finished. Finish or abandon it first.");
  for (const lane of current.state.lanes) await checkInOrder(draft, lane);
  const game = await leaveLane(draft, current);
  const owner = await ownerOf(draft, game);
  if (owner) {
    const makeWay: MakeWay = (draft, lane) => takeFreeLane(draft, lane, ownedBy(game.state.fixture?.owner));
    return switchForecasts(draft, await owner.nextGame(draft, game, makeWay), game.state.forecasts);
  }

  const { rules, lanes, order } = game.state;
  const players: Opening["players"] = [];
  for (const { details, throws } of game.state.players) {
    const { name, bowlerId, handicap, team, baker, side } = details;
    if (name !== null && !throws.stopped)
      players.push({ name, bowlerId, handicap, team, baker, side: side ?? undefined });
  }
  if (players.length === 0) throw new HouseError("invalid-lineup", "Nobody is left to bowl. Start with a new lineup.");
  const next = await startGame(draft, { rules, lanes, order, players });
  await continueVisit(draft, game, next);
  await checkStayGoesOn(draft, lanes);
  return switchForecasts(draft, next, game.state.forecasts);
}

/** Puts a game on a lane, where an abandoned one goes on. A game on a pair moves to the pair of that lane. */
export async function moveGame(
  draft: Draft,
  game: GameSnapshot,
  lane: number,
  laneCount: number,
): Promise<GameSnapshot> {
  const lanes = lanesAt(lane, game.state.lanes);
  for (const wanted of lanes) {
    if ((await draft.holder(laneClaim(checkLane(wanted, laneCount)))) !== game.id) await takeLane(draft, wanted);
  }
  // Clearing a lane lets that game's owner restate others, and this may be one of them.
  const moved = draft.append(gameLog, await findGame(draft, game.id), { type: "moved", lanes });
  await checkStayFits(draft, lanes);
  return moved;
}

/** On a new pair, each side starts on the odd or the even lane as it did on the old. */
function lanesAt(lane: number, [first, second]: readonly number[]): number[] {
  if (first === undefined || second === undefined) return [lane];
  return first < second ? pairOf(lane) : pairOf(lane).reverse();
}
