import { bowlerLog } from "../../house/bowlers/bowlers.ts";
import { COMPETITIONS } from "../../house/competitions/all.ts";
import type { LiveTopic } from "../../house/competitions/competition.ts";
import { gameLog, laneClaim } from "../../house/games/game-log.ts";
import { checkLane } from "../../house/lanes/check-lane.ts";
import { logName } from "../../house/ledger/log.ts";
import { HttpError } from "../problems.ts";

/** What a screen follows: `game:7`, `lane:3`, `league:2`, `standings:2`, `bowler:5`, `leagues`, `floor`, or the whole house. */
export type Topic = string;

export const HOUSE: Topic = "house";
/** Who has each lane, and who waits for one. */
export const FLOOR = "floor";
/** The running scores of every competition's games. */
export const RUNNING: Topic = "running";
/** The events of whatever games the screen follows besides. */
export const EVENTS: Topic = "events";

export const gameTopic = (id: number): Topic => logName(gameLog, id);
export const bowlerTopic = (id: number): Topic => logName(bowlerLog, id);

/** The id that ends the name of a topic, a log, a claim or a list, such as `games:bowler:7`. NaN if it has none. */
export const idIn = (name: string): number => Number(name.slice(name.lastIndexOf(":") + 1));

/** The lists that a screen may follow. */
export const LISTS = [...COMPETITIONS.map(({ live }) => live.list), FLOOR] as const;

const OF_COMPETITIONS = new Map(
  COMPETITIONS.flatMap(({ log, live }) =>
    live.topics.map((topic) => [topic.name, { kind: log.name, ...topic }] as const),
  ),
);

/** What a competition says of one of its topics, with the competition's kind. */
export const liveTopicOf = (topic: Topic): (LiveTopic & { readonly kind: string }) | undefined =>
  OF_COMPETITIONS.get(topic.slice(0, topic.lastIndexOf(":")));

export const isPrivate = (topic: Topic): boolean => liveTopicOf(topic)?.isPrivate === true;

/** A competition's topics that a change to one of its logs, games or pots outdates. */
export function topicsRestingOn(changed: { readonly name: string }, owner: { kind: string; id: number }): Topic[] {
  const resting = [...OF_COMPETITIONS.values()].filter(
    ({ kind, restsOn }) => kind === owner.kind && restsOn.includes(changed),
  );
  return resting.map((topic) => logName(topic, owner.id));
}

const ONE_ID = /^[1-9]\d{0,14}$/;
const IDS = /^[1-9]\d{0,14}(,[1-9]\d{0,14})*$/;

/** The topics that the address of a socket asks for. */
export function topicsOf(url: string, laneCount: number): Topic[] {
  const [path, search] = url.split("?");
  if (!/^\/api\/v1\/live\/?$/.test(path ?? ""))
    throw new HttpError(404, "not-found", "The live socket is at /api/v1/live.");
  const topics = [...new URLSearchParams(search)].flatMap(([name, value]) => topicsNamed(name, value, laneCount));
  if (topics.every((topic) => topic === EVENTS)) topics.push(HOUSE);
  if (topics.includes(EVENTS) && !topics.some(hasEvents))
    throw new HttpError(400, "invalid-request", "Events are of games. Add game=ID, lane=N or house=true.");
  return [...new Set(topics)];
}

const hasEvents = (topic: Topic): boolean => [HOUSE, gameTopic(idIn(topic)), laneClaim(idIn(topic))].includes(topic);

function topicsNamed(name: string, value: string, laneCount: number): Topic[] {
  const ids = value.split(",").map(Number);
  if (name === "game" && ONE_ID.test(value)) return ids.map(gameTopic);
  if (name === "bowler" && ONE_ID.test(value)) return ids.map(bowlerTopic);
  const own = OF_COMPETITIONS.get(name);
  if (own && (own.takesSeveralIds ? IDS : ONE_ID).test(value)) return ids.map((id) => logName(own, id));
  if (name === "lane" && IDS.test(value)) return ids.map((lane) => laneClaim(checkLane(lane, laneCount)));
  if ([HOUSE, RUNNING, EVENTS].includes(name) && value === "true") return [name];
  if (name === "list" && LISTS.some((list) => list === value)) return [value];
  throw new HttpError(
    400,
    "invalid-request",
    "Follow game=ID, lane=N, lane=N,M, league=ID, standings=ID, tournament=ID, bowler=ID, book=ID, " +
      "running=true, list=leagues, list=tournaments, list=floor, or the whole house with house=true or no query. " +
      "Add events=true to hear of each ball.",
  );
}
