import { bowlerLog, findBowler } from "../../house/bowlers/bowlers.ts";
import { totalLists, totalLog } from "../../house/bowlers/totals.ts";
import { runningGame } from "../../house/competitions/running.ts";
import { deskLog } from "../../house/desk/desk-log.ts";
import { visitLog } from "../../house/desk/visits.ts";
import { partyLog } from "../../house/desk/waiting.ts";
import { type GameSnapshot, gameLists, gameLog, laneClaim } from "../../house/games/game-log.ts";
import { gameJsonInSlices } from "../../house/games/view.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import { leagueLists, leagueLog } from "../../house/leagues/log/league-log.ts";
import { logName, type Source } from "../../house/ledger/log.ts";
import { Pacer } from "../../house/pacer.ts";
import { potsLists, potsLog } from "../../house/pots/pots-log.ts";
import { tournamentLists, tournamentLog } from "../../house/tournaments/log/tournament-log.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import {
  bookTopic,
  bowlerTopic,
  FLOOR,
  gameTopic,
  HOUSE,
  idIn,
  LEAGUE_LIST,
  leagueTopic,
  RUNNING,
  standingsTopic,
  TOURNAMENT_LIST,
  type Topic,
  tournamentTopic,
} from "./topics.ts";

export const encoded = (message: LiveMessage): Buffer => Buffer.from(JSON.stringify(message));

const gameMessage = async (game: GameSnapshot): Promise<Buffer> =>
  Buffer.from(`{"type":"game","game":${await gameJsonInSlices(game)}}`);

interface Bulletin {
  readonly topics: readonly Topic[];
  /** Made only if somebody follows one of the topics. */
  message(): Buffer | Promise<Buffer>;
}

/** What there is to say now that these logs, claims and lists have changed. */
export async function newsOf(source: Source, changed: ReadonlySet<string>): Promise<Bulletin[]> {
  const outdated = new Set<Topic>();
  const tournaments = [...changed].filter((name) => name === tournamentTopic(idIn(name)));
  for (const name of changed) for (const topic of await outdatedBy(source, name)) outdated.add(topic);
  // What was bowled under a merged bowler's id is on the record of the one who was kept.
  for (const topic of outdated) {
    const id = idIn(topic);
    if (topic === bowlerTopic(id) && (await source.get(bowlerLog, id))?.state.into)
      outdated.add(bowlerTopic((await findBowler(source, id)).id));
  }
  // A tournament has followed the merges itself, so its thousands of bowlers need no looking up.
  for (const name of tournaments)
    for (const topic of await outdatedByTournament(source, idIn(name))) outdated.add(topic);
  const { games, lanes } = await gamesAndLanes(source, changed);
  return [...games.values(), ...lanes, ...(await runningNews(source, changed)), ...notices(outdated)];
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
  const pacer = new Pacer();
  for (let lane = 1; lane <= laneCount; lane++) {
    const game = await gameOnLane(source, lane);
    if (game?.state.fixture && !messages.has(game.id)) messages.set(game.id, runningMessage(game.id, game));
    await pacer.letOthersRun();
  }
  return [...messages.values()];
}

/** What a screen is told when it connects, or may have missed something. */
export async function snapshotOf(source: Source, topics: readonly Topic[], laneCount: number): Promise<Buffer[]> {
  const names = topics.includes(HOUSE) ? Array.from({ length: laneCount }, (_, index) => laneClaim(index + 1)) : topics;
  const games: Buffer[] = [];
  const others: Buffer[] = [];
  const said = new Set<number>();
  const pacer = new Pacer();
  // One name at a time, since a house's games together may be more than the heap holds.
  for (const name of names) {
    const found = await gamesAndLanes(source, [name]);
    for (const [id, { message }] of found.games) {
      if (!said.has(id)) games.push(await message());
      said.add(id);
    }
    for (const { message } of found.lanes) others.push(await message());
    await pacer.letOthersRun();
  }
  if (topics.includes(RUNNING)) others.push(...(await runningSnapshot(source, laneCount)));
  for (const { message } of notices(topics)) others.push(await message());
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
    lanes.push({ topics: [HOUSE, name], message: () => encoded({ type: "lane", lane: id, gameId: game?.id ?? null }) });
  }
  return { games, lanes };
}

function gameBulletin(id: number, game: GameSnapshot | null): Bulletin {
  const topics = [HOUSE, gameTopic(id), ...(game?.state.onLane ? game.state.lanes.map(laneClaim) : [])];
  return { topics, message: () => (game ? gameMessage(game) : encoded({ type: "no-game", gameId: id })) };
}

/** Tells the followers of these topics to read again. */
function notices(outdated: Iterable<Topic>): Bulletin[] {
  const bulletins: Bulletin[] = [];
  const leagues: Topic[] = [];
  for (const topic of outdated) {
    const id = idIn(topic);
    const say = (message: LiveMessage): unknown => bulletins.push({ topics: [topic], message: () => encoded(message) });
    if (topic === leagueTopic(id)) leagues.push(topic);
    if (topic === standingsTopic(id)) say({ type: "standings", leagueId: id });
    if (topic === bowlerTopic(id)) say({ type: "bowler", bowlerId: id });
    if (topic === tournamentTopic(id)) say({ type: "tournament", tournamentId: id });
    if (topic === bookTopic(id)) say({ type: "book", leagueId: id });
    if (topic === TOURNAMENT_LIST) say({ type: "list", list: "tournaments" });
    if (topic === LEAGUE_LIST) say({ type: "list", list: "leagues" });
    if (topic === FLOOR) say({ type: "list", list: "floor" });
  }
  // This message does not say which league, so a screen that follows several gets it once.
  if (leagues.length > 0) bulletins.push({ topics: leagues, message: () => encoded({ type: "league" }) });
  return bulletins;
}

/** The topics whose figures rest on a log or a list. */
async function outdatedBy(source: Source, name: string): Promise<Topic[]> {
  const id = idIn(name);
  if (name === logName(gameLog, id)) return outdatedByGame(await source.get(gameLog, id));
  if (name === logName(leagueLog, id)) {
    const bowlers = (await source.get(leagueLog, id))?.state.bowlers ?? [];
    return [leagueTopic(id), standingsTopic(id), LEAGUE_LIST, FLOOR, ...Array.from(bowlers, bowlerTopic)];
  }
  if (name === bookTopic(id)) return [name];
  if (name === logName(totalLog, id)) {
    const bowlerId = (await source.get(totalLog, id))?.state.bowlerId;
    return bowlerId ? [bowlerTopic(bowlerId)] : [];
  }
  // The word that pots have changed says nothing of them. Those that are erased are known by their owner's list.
  const owner = name === logName(potsLog, id) ? (await source.get(potsLog, id))?.state.owner : undefined;
  if (owner) return [owner.kind === "league" ? standingsTopic(owner.id) : tournamentTopic(owner.id)];
  if (name === potsLists.owner({ kind: "league", id })) return [standingsTopic(id)];
  if (name === potsLists.owner({ kind: "tournament", id })) return [tournamentTopic(id)];
  const ofDesk = [deskLog, partyLog, visitLog].map((kind) => logName(kind, id));
  if ([...ofDesk, laneClaim(id), gameLists.status("playing")].includes(name)) return [FLOOR];
  // A game or a league that has lost a bowler no longer names them. The bowler's lists tell of it.
  const ofBowler = [
    logName(bowlerLog, id),
    gameLists.bowler(id),
    totalLists.bowler(id),
    leagueLists.bowler(id),
    tournamentLists.bowler(id),
  ];
  return ofBowler.includes(name) ? [bowlerTopic(id)] : [];
}

async function outdatedByTournament(source: Source, id: number): Promise<Topic[]> {
  const bowlers = (await source.get(tournamentLog, id))?.state.bowlers.values() ?? [];
  return [tournamentTopic(id), TOURNAMENT_LIST, FLOOR, ...bowlers.map((bowler) => bowlerTopic(bowler.id))];
}

/** Standings are not among these: a league's own log changes when a ball settles a score. */
function outdatedByGame(game: GameSnapshot | null): Topic[] {
  if (!game) return [];
  const { players, fixture } = game.state;
  const topics = fixture?.owner.kind === leagueLog.name ? [leagueTopic(fixture.owner.id)] : [];
  for (const { details } of players) if (details.bowlerId) topics.push(bowlerTopic(details.bowlerId));
  return topics;
}
