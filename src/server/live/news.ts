import { billLog } from "../../house/bills/bill-log.ts";
import { ratesLog } from "../../house/bills/rates.ts";
import { bookerLog } from "../../house/bookings/booker-log.ts";
import { bookingLog } from "../../house/bookings/booking-log.ts";
import { bowlerLog, findBowler } from "../../house/bowlers/bowlers.ts";
import { totalLists, totalLog } from "../../house/bowlers/totals.ts";
import { COMPETITIONS } from "../../house/competitions/all.ts";
import { runningGame } from "../../house/competitions/running.ts";
import { callLog } from "../../house/desk/calls.ts";
import { deskLog } from "../../house/desk/desk-log.ts";
import { visitLog } from "../../house/desk/visits.ts";
import { partyLog } from "../../house/desk/waiting.ts";
import { type GameSnapshot, gameLists, gameLog, laneClaim } from "../../house/games/game-log.ts";
import { gameJson } from "../../house/games/view.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import { logName, type Source } from "../../house/ledger/log.ts";
import { potsLists, potsLog } from "../../house/pots/pots-log.ts";
import { questionsOn } from "../../house/sightings/questions.ts";
import { questionsClaim, sightingLog } from "../../house/sightings/sighting-log.ts";
import type { PlayEvent } from "../../protocol/events.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import {
  bowlerTopic,
  FLOOR,
  gameTopic,
  HOUSE,
  idIn,
  LISTS,
  liveTopicOf,
  RUNNING,
  type Topic,
  topicsRestingOn,
} from "./topics.ts";

const DESK_LOGS = [billLog, bookerLog, bookingLog, callLog, deskLog, partyLog, ratesLog, sightingLog, visitLog];

export const encoded = (message: LiveMessage): Buffer => Buffer.from(JSON.stringify(message));

const gameMessage = (game: GameSnapshot): Buffer => Buffer.from(`{"type":"game","game":${gameJson(game)}}`);

interface Bulletin {
  readonly topics: readonly Topic[];
  /** Made only if somebody follows one of the topics. */
  message(): Buffer;
}

/** What there is to say now that these logs, claims and lists have changed. */
export async function newsOf(source: Source, changed: ReadonlySet<string>): Promise<Bulletin[]> {
  const outdated = new Set<Topic>();
  for (const name of changed) for (const topic of await outdatedBy(source, name)) outdated.add(topic);
  // What was bowled under a merged bowler's id is on the record of the one who was kept.
  for (const topic of outdated) {
    const id = idIn(topic);
    if (topic === bowlerTopic(id) && (await source.get(bowlerLog, id))?.state.into)
      outdated.add(bowlerTopic((await findBowler(source, id)).id));
  }
  // A competition has followed the merges itself, so its thousands of bowlers need no looking up.
  for (const name of changed) for (const topic of await outdatedInCompetition(source, name)) outdated.add(topic);
  const { games, lanes } = await gamesAndLanes(source, new Set([...changed, ...(await askingLanes(source, changed))]));
  return [...games.values(), ...lanes, ...(await runningNews(source, changed)), ...notices(outdated)];
}

/** The lanes whose questions may have changed. Those follow from the game too, since one that is over has none. */
async function askingLanes(source: Source, changed: ReadonlySet<string>): Promise<string[]> {
  const lanes: number[] = [];
  for (const name of changed) {
    const gameId = await askingGame(source, name);
    const game = gameId ? await source.get(gameLog, gameId) : null;
    if (game?.state.onLane) lanes.push(...game.state.lanes);
  }
  return lanes.map(laneClaim);
}

async function askingGame(source: Source, name: string): Promise<number | null> {
  const id = idIn(name);
  if (name === questionsClaim(id)) return id;
  if (name === logName(sightingLog, id)) return (await source.get(sightingLog, id))?.state.gameId ?? null;
  return name === gameTopic(id) && (await source.holder(questionsClaim(id))) !== null ? id : null;
}

const runningMessage = (gameId: number, game: GameSnapshot | null): Buffer =>
  encoded({ type: "running", gameId, game: game && runningGame(game.state) });

async function runningNews(source: Source, changed: ReadonlySet<string>): Promise<Bulletin[]> {
  const bulletins: Bulletin[] = [];
  for (const name of changed) {
    const id = idIn(name);
    if (name !== gameTopic(id)) continue;
    const game = await source.get(gameLog, id);
    if (!game || game.state.fixture) bulletins.push({ topics: [RUNNING], message: () => runningMessage(id, game) });
  }
  return bulletins;
}

async function runningSnapshot(source: Source, laneCount: number): Promise<Buffer[]> {
  const messages = new Map<number, Buffer>();
  for (let lane = 1; lane <= laneCount; lane++) {
    const game = await gameOnLane(source, lane);
    if (game?.state.fixture && !messages.has(game.id)) messages.set(game.id, runningMessage(game.id, game));
  }
  return [...messages.values()];
}

/** What a screen is told when it connects, or may have missed something. */
export async function snapshotOf(source: Source, topics: readonly Topic[], laneCount: number): Promise<Buffer[]> {
  const names = topics.includes(HOUSE) ? Array.from({ length: laneCount }, (_, index) => laneClaim(index + 1)) : topics;
  const games: Buffer[] = [];
  const others: Buffer[] = [];
  const said = new Set<number>();
  // One name at a time, since a house's games together may be more than the heap holds.
  for (const name of names) {
    const found = await gamesAndLanes(source, [name]);
    for (const [id, { message }] of found.games) {
      if (!said.has(id)) games.push(message());
      said.add(id);
    }
    for (const { message } of found.lanes) others.push(message());
  }
  if (topics.includes(RUNNING)) others.push(...(await runningSnapshot(source, laneCount)));
  for (const { message } of notices(topics)) others.push(message());
  return [...games, ...others];
}

/** These games and lanes as they now stand. Each game is there once, under its id. */
async function gamesAndLanes(
  source: Source,
  names: Iterable<string>,
): Promise<{ games: Map<number, Bulletin>; lanes: Bulletin[] }> {
  const games = new Map<number, Bulletin>();
  const lanes: Bulletin[] = [];
  for (const name of names) {
    const id = idIn(name);
    if (name === gameTopic(id)) games.set(id, gameBulletin(id, await source.get(gameLog, id)));
    if (name !== laneClaim(id)) continue;
    const game = await gameOnLane(source, id);
    if (game) games.set(game.id, gameBulletin(game.id, game));
    const unanswered = (await questionsOn(source, game, id)).length;
    const message = {
      type: "lane",
      lane: id,
      gameId: game?.id ?? null,
      ...(unanswered > 0 && { unanswered }),
    } as const;
    lanes.push({ topics: [HOUSE, name], message: () => encoded(message) });
  }
  return { games, lanes };
}

function gameBulletin(id: number, game: GameSnapshot | null): Bulletin {
  const topics = [HOUSE, gameTopic(id), ...(game?.state.onLane ? game.state.lanes.map(laneClaim) : [])];
  return { topics, message: () => (game ? gameMessage(game) : encoded({ type: "no-game", gameId: id })) };
}

export function eventBulletin(event: PlayEvent): Bulletin {
  const { gameId, lanes } = event.data;
  const topics = [HOUSE, gameTopic(gameId), ...lanes.map(laneClaim)];
  return { topics, message: () => encoded({ type: "event", event }) };
}

/** Tells the followers of these topics to read again. A screen that follows several with one notice gets it once. */
function notices(outdated: Iterable<Topic>): Bulletin[] {
  const byNotice = new Map<string, Topic[]>();
  for (const topic of outdated) {
    const notice = noticeOf(topic);
    const text = notice && JSON.stringify(notice);
    if (text) byNotice.set(text, [...(byNotice.get(text) ?? []), topic]);
  }
  return Array.from(byNotice, ([text, topics]) => ({ topics, message: () => Buffer.from(text) }));
}

function noticeOf(topic: Topic): LiveMessage | undefined {
  const id = idIn(topic);
  if (topic === bowlerTopic(id)) return { type: "bowler", bowlerId: id };
  const list = LISTS.find((list) => list === topic);
  return list ? { type: "list", list } : liveTopicOf(topic)?.notice(id);
}

/** The topics whose figures rest on a log or a list. */
async function outdatedBy(source: Source, name: string): Promise<Topic[]> {
  const id = idIn(name);
  if (name === logName(gameLog, id)) return outdatedByGame(await source.get(gameLog, id));
  if (name === logName(totalLog, id)) {
    const bowlerId = (await source.get(totalLog, id))?.state.bowlerId;
    return bowlerId ? [bowlerTopic(bowlerId)] : [];
  }
  const owner = name === logName(potsLog, id) ? (await source.get(potsLog, id))?.state.owner : undefined;
  if (owner) return topicsRestingOn(potsLog, owner);
  const ofDesk = DESK_LOGS.map((kind) => logName(kind, id));
  if ([...ofDesk, laneClaim(id), gameLists.status("playing")].includes(name)) return [FLOOR];
  // A game or a competition that has lost a bowler no longer names them. The bowler's lists tell of it.
  const ofBowler = [
    logName(bowlerLog, id),
    gameLists.bowler(id),
    totalLists.bowler(id),
    ...COMPETITIONS.map(({ log }) => log.listOf(id)),
  ];
  return ofBowler.includes(name) ? [bowlerTopic(id)] : [];
}

async function outdatedInCompetition(source: Source, name: string): Promise<Topic[]> {
  const id = idIn(name);
  for (const { log, otherLogs, live } of COMPETITIONS) {
    const owner = { kind: log.name, id };
    // Pots that are erased are known by their owner's list.
    if (name === potsLists.owner(owner)) return topicsRestingOn(potsLog, owner);
    const other = otherLogs.find((kind) => name === logName(kind, id));
    if (other) return topicsRestingOn(other, owner);
    if (name !== logName(log, id)) continue;
    const state = (await source.get(log, id))?.state;
    const bowlers = state ? Array.from(log.bowlersOf(state), bowlerTopic) : [];
    return [...topicsRestingOn(log, owner), live.list, FLOOR, ...bowlers];
  }
  return [];
}

function outdatedByGame(game: GameSnapshot | null): Topic[] {
  if (!game) return [];
  const { players, fixture } = game.state;
  const topics = fixture ? topicsRestingOn(gameLog, fixture.owner) : [];
  for (const { details } of players) if (details.bowlerId) topics.push(bowlerTopic(details.bowlerId));
  return topics;
}
