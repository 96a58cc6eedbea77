import { bowlerLog } from "../../house/bowlers/bowlers.ts";
import { gameLog, laneClaim } from "../../house/games/game-log.ts";
import { checkLane } from "../../house/lanes/lanes.ts";
import { leagueLog } from "../../house/leagues/log/league-log.ts";
import { logName } from "../../house/ledger/log.ts";
import { bookLog } from "../../house/money/book-log.ts";
import { tournamentLog } from "../../house/tournaments/log/tournament-log.ts";
import { HttpError } from "../problems.ts";

/** What a screen follows: `game:7`, `lane:3`, `league:2`, `standings:2`, `bowler:5`, `leagues`, `floor`, or the whole house. */
export type Topic = string;

export const HOUSE: Topic = "house";
export const LEAGUE_LIST: Topic = "leagues";
export const TOURNAMENT_LIST: Topic = "tournaments";
/** Who has each lane, and who waits for one. */
export const FLOOR: Topic = "floor";
/** The running scores of every competition's games. */
export const RUNNING: Topic = "running";

export const gameTopic = (id: number): Topic => logName(gameLog, id);
export const leagueTopic = (id: number): Topic => logName(leagueLog, id);
export const tournamentTopic = (id: number): Topic => logName(tournamentLog, id);
export const bowlerTopic = (id: number): Topic => logName(bowlerLog, id);
export const bookTopic = (leagueId: number): Topic => logName(bookLog, leagueId);
export const standingsTopic = (leagueId: number): Topic => `standings:${leagueId}`;

/** The id that ends the name of a topic, a log, a claim or a list, such as `games:bowler:7`. NaN if it has none. */
export const idIn = (name: string): number => Number(name.slice(name.lastIndexOf(":") + 1));

/** Only a league's officers may know that its book has changed. */
export const isPrivate = (topic: Topic): boolean => topic === bookTopic(idIn(topic));

const ONE_ID = /^[1-9]\d{0,14}$/;
const IDS = /^[1-9]\d{0,14}(,[1-9]\d{0,14})*$/;

/** The topics that the address of a socket asks for. */
export function topicsOf(url: string, laneCount: number): Topic[] {
  const [path, search] = url.split("?");
  if (!/^\/api\/v1\/live\/?$/.test(path ?? ""))
    throw new HttpError(404, "not-found", "The live socket is at /api/v1/live.");
  const topics = [...new URLSearchParams(search)].flatMap(([name, value]) => topicsNamed(name, value, laneCount));
  return topics.length > 0 ? [...new Set(topics)] : [HOUSE];
}

function topicsNamed(name: string, value: string, laneCount: number): Topic[] {
  const ids = value.split(",").map(Number);
  if (name === "game" && ONE_ID.test(value)) return ids.map(gameTopic);
  if (name === "league" && ONE_ID.test(value)) return ids.map(leagueTopic);
  if (name === "bowler" && ONE_ID.test(value)) return ids.map(bowlerTopic);
  if (name === "book" && ONE_ID.test(value)) return ids.map(bookTopic);
  if (name === "standings" && IDS.test(value)) return ids.map(standingsTopic);
  if (name === "tournament" && IDS.test(value)) return ids.map(tournamentTopic);
  if (name === "lane" && IDS.test(value)) return ids.map((lane) => laneClaim(checkLane(lane, laneCount)));
  if ([HOUSE, RUNNING].includes(name) && value === "true") return [name];
  if (name === "list" && [LEAGUE_LIST, TOURNAMENT_LIST, FLOOR].includes(value)) return [value];
  throw new HttpError(
    400,
    "invalid-request",
    "Follow game=ID, lane=N, lane=N,M, league=ID, standings=ID, tournament=ID, bowler=ID, book=ID, " +
      "running=true, list=leagues, list=tournaments, list=floor, or the whole house with house=true or no query.",
  );
}
