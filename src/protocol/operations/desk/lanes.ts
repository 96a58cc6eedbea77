import type { Group } from "../../operation.ts";

const tag = "Lanes";
const scoring = { tag, role: "lane", reply: "Game", etag: true, ifMatch: true } as const;

export const lanes = {
  list: {
    route: "GET /lanes",
    name: "listLanes",
    summary: "Read every lane",
    tag,
    reply: "Lanes",
  },
  get: {
    route: "GET /lanes/:lane",
    name: "getLane",
    summary: "Read a lane",
    tag,
    reply: "Lane",
  },
  lastGame: {
    route: "GET /lanes/:lane/last-game",
    name: "getLastGame",
    summary: "Read the game before a lane's current one, if the caller's key may correct it",
    tag,
    role: "lane",
    reply: "Lane",
  },
  open: {
    route: "POST /lanes/:lane/open",
    name: "openLane",
    summary: "Start a game on a lane",
    ...scoring,
    body: "LaneOpening",
    status: 201,
    confirm: true,
  },
  bowl: {
    route: "POST /lanes/:lane/balls",
    name: "bowlOnLane",
    summary: "Bowl a ball for whoever is up on a lane",
    ...scoring,
    body: "NewBall",
    status: 201,
  },
  undo: {
    route: "POST /lanes/:lane/undo",
    name: "undoOnLane",
    summary: "Take back the last ball bowled on a lane",
    ...scoring,
  },
  takeBack: {
    route: "POST /lanes/:lane/take-back",
    name: "takeBackOnLane",
    summary: "Take back the last action on a lane: a ball, a correction or a change to the lineup",
    ...scoring,
  },
  next: {
    route: "POST /lanes/:lane/next",
    name: "nextGame",
    summary: "Start the next game with the same lineup",
    ...scoring,
    status: 201,
  },
  close: {
    route: "POST /lanes/:lane/close",
    name: "closeLane",
    role: "counter",
    summary: "Close a lane, abandoning its game if unfinished",
    tag,
    reply: "Game",
    etag: true,
    ifMatch: true,
  },
} as const satisfies Group;
